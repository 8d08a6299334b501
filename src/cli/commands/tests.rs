//! `agon tests`.

use std::path::PathBuf;

use agon_judge::Result;
use clap::Args;

use super::Status;
use crate::cli::render::{self, progress::Progress};
use crate::messages::say;
use crate::service::context::App;

#[derive(Args)]
pub struct Tests {
    /// A problem's id or folder
    problem: PathBuf,
    /// Where to write NAME.in and NAME.out
    dir: PathBuf,
}

impl Tests {
    pub fn run(self, app: &App) -> Result<Status> {
        let (problem, progress) = (app.library.problem(&self.problem)?, Progress::new(app));
        let count = app
            .judge()?
            .write_tests(&problem, &self.dir, true, &|event| progress.observe(event))?;
        drop(progress);
        render::note(&say!(app, "tests-written", count = count));
        render::print_path(app, &self.dir);
        Ok(Status::Done)
    }
}
