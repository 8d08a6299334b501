//! `agon tests`.

use std::path::PathBuf;

use agon_judge::Result;
use clap::Args;

use crate::cli::exit::Status;
use crate::cli::render::spinner::Spinner;
use crate::cli::render::{self, Ui};
use crate::messages::say;
use crate::service::context::Context;

#[derive(Args)]
pub struct Tests {
    /// A problem's id or folder
    problem: PathBuf,
    /// Where to write NAME.in and NAME.out
    dir: PathBuf,
}

impl Tests {
    pub fn run(self, context: &Context, ui: Ui) -> Result<Status> {
        let problem = context.app.library.problem(&self.problem)?;
        let judge = context.judge()?;
        let count =
            Spinner::during(ui, |observer| judge.write_tests(&problem, &self.dir, true, observer))?;
        render::note(&say!(ui, "tests-written", count));
        ui.show_path(&self.dir);
        Ok(Status::Done)
    }
}
