//! `agon new`.

use std::path::PathBuf;

use agon_judge::Result;
use clap::{Args, ValueEnum};

use crate::cli::exit::Status;
use crate::cli::render::{self, Ui};
use crate::messages::{msg, say};
use crate::service::context::Context;
use crate::service::{doctor, templates};

#[derive(Args)]
pub struct New {
    /// The new problem's folder
    dir: PathBuf,
    /// The type of task
    #[arg(short, long, default_value = "batch")]
    kind: Kind,
    /// The language of its programs
    #[arg(short, long, default_value = "rust")]
    language: ProgramLanguage,
    /// Write its programs in C++ with your copy of testlib.h, in place of Agon's kit
    #[arg(long, value_name = "FILE", conflicts_with = "language")]
    testlib: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    Batch,
    Checker,
    #[value(alias = "interactor")]
    Interactive,
    Grader,
    Files,
    OutputOnly,
}

#[derive(Clone, Copy, ValueEnum)]
enum ProgramLanguage {
    #[value(alias = "rs")]
    Rust,
    #[value(alias = "c++")]
    Cpp,
    #[value(alias = "py")]
    Python,
}

fn name(value: impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

impl New {
    pub fn run(self, context: &Context, ui: Ui) -> Result<Status> {
        let language =
            name(if self.testlib.is_some() { ProgramLanguage::Cpp } else { self.language });
        templates::write_problem(&self.dir, &name(self.kind), &language, self.testlib.as_deref())?;
        if let Err(missing) = doctor::require_language(context, &language) {
            context.warn(msg!("new-lacks-language"), Some(missing));
        }
        render::note(&say!(ui, "new-next", folder = self.dir.display()));
        ui.show_path(&self.dir);
        Ok(Status::Done)
    }
}
