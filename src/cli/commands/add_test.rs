//! `agon add-test`.

use std::path::PathBuf;

use agon_judge::Result;
use clap::Args;

use crate::cli::exit::Status;
use crate::cli::render::{self, Ui};
use crate::messages::say;
use crate::service::context::Context;
use crate::service::counterexamples;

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
    pub fn run(self, context: &Context, ui: Ui) -> Result<Status> {
        let problem = context.app.library.problem(&self.problem)?;
        let subtask = self.subtask.as_deref();
        let name = self.name.as_deref();
        let path =
            counterexamples::add_test(context, &problem, self.file.as_deref(), subtask, name)?;
        render::note(&say!(ui, "why-test-added"));
        ui.show_path(&path);
        Ok(Status::Done)
    }
}
