//! `agon add-test`.

use std::path::PathBuf;

use agon_judge::{Error, Result};
use clap::Args;

use super::Status;
use crate::cli::render;
use crate::messages::{msg, say};
use crate::record::counterexamples::Saved;
use crate::service::context::App;

#[derive(Args)]
pub struct AddTest {
    /// A problem's id or folder
    problem: PathBuf,
    /// The input [default: the last counterexample found for the problem]
    file: Option<PathBuf>,
    /// The subtask to add it to [default: the first whose bounds it keeps]
    #[arg(long)]
    subtask: Option<String>,
    /// The test's name [default: found-1, found-2 and so on]
    #[arg(long)]
    name: Option<String>,
}

impl AddTest {
    pub fn run(self, app: &App) -> Result<Status> {
        let problem = app.library.problem(&self.problem)?;
        let (subtask, name) = (self.subtask.as_deref(), self.name.as_deref());
        let path = match &self.file {
            Some(file) => app.judge()?.add_test_file(&problem, file, subtask, name)?,
            None => {
                let input = Saved::of(app, &problem.id).inputs().into_iter().next();
                let input = input
                    .ok_or_else(|| Error::user(msg!("why-none-saved", problem = problem.id)))?;
                app.judge()?.add_test(&problem, &input, subtask, name)?
            }
        };
        render::note(&say!(app, "why-test-added"));
        render::print_path(app, &path);
        Ok(Status::Done)
    }
}
