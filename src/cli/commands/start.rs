//! `agon start`.

use std::path::PathBuf;

use agon_judge::Result;
use clap::Args;

use crate::cli::exit::Status;
use crate::cli::render::spinner::Spinner;
use crate::cli::render::{self, Ui};
use crate::messages::say;
use crate::service::context::Context;
use crate::service::{problems, templates};

#[derive(Args)]
pub struct Start {
    /// A problem's id or folder
    problem: PathBuf,
    /// The programming language
    #[arg(short, long, default_value = "cpp")]
    language: String,
}

impl Start {
    pub fn run(self, context: &Context, ui: Ui) -> Result<Status> {
        let problem = context.app.library.problem(&self.problem)?;
        let path = Spinner::during(ui, |observer| {
            templates::start(context, &problem, &self.language, observer)
        })?;
        if problem.rules.output_only {
            render::note(&say!(ui, "start-outputs"));
        } else if !problem.rules.standard_streams {
            problems::file_rule(&problem, ui.locale).inspect(|rule| render::note(rule));
        }
        ui.show_path(&path);
        Ok(Status::Done)
    }
}
