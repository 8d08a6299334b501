//! `agon start`.

use std::path::PathBuf;

use agon_judge::Result;
use clap::Args;

use crate::cli::exit::Status;
use crate::cli::render::spinner::Spinner;
use crate::cli::render::{self, Ui};
use crate::messages::say;
use crate::service::context::Context;
use crate::service::problems;
use crate::service::templates::{self, Wanted};

#[derive(Args)]
pub struct Start {
    /// A problem's id or folder
    problem: PathBuf,
    /// The programming language [default: the template's, or else cpp]
    #[arg(short, long)]
    language: Option<String>,
    /// Your own file to copy [default: the language's starter]
    #[arg(long, value_name = "FILE")]
    template: Option<PathBuf>,
}

impl Start {
    pub fn run(self, context: &Context, ui: Ui) -> Result<Status> {
        let problem = context.app.library.problem(&self.problem)?;
        let wanted =
            Wanted { language: self.language.as_deref(), template: self.template.as_deref() };
        let path =
            Spinner::during(ui, |observer| templates::start(context, &problem, wanted, observer))?;
        if problem.rules.output_only {
            render::note(&say!(ui, "start-outputs"));
        } else if !problem.rules.standard_streams {
            problems::file_rule(&problem, ui.locale).inspect(|rule| render::note(rule));
        }
        ui.show_path(&path);
        Ok(Status::Done)
    }
}
