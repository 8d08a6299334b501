//! `agon show`.

use std::path::PathBuf;

use agon_judge::Result;
use clap::Args;

use crate::cli::exit::Status;
use crate::cli::render::{Ui, statement};
use crate::documents::bounds::Conditions;
use crate::service::context::Context;
use crate::service::problems;

#[derive(Args)]
pub struct Show {
    /// A problem's id or folder
    problem: PathBuf,
}

impl Show {
    pub fn run(self, context: &Context, ui: Ui) -> Result<Status> {
        let problem = context.app.library.problem(&self.problem)?;
        let view = problems::show(&problem, ui.locale)?;
        let conditions = Conditions::of(&problem, ui.locale)?;
        ui.show(&view, || statement::page(ui, &problem, &view, &conditions));
        Ok(Status::Done)
    }
}
