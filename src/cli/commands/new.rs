//! `agon new`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use agon_judge::{Error, NewFiles, Result};
use clap::{Args, ValueEnum};

use super::Status;
use crate::cli::render;
use crate::messages::{msg, say};
use crate::service::context::App;
use crate::service::library::TEMPLATES;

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
    pub fn run(self, app: &App) -> Result<Status> {
        if self.dir.exists()
            && !self.dir.read_dir().is_ok_and(|mut entries| entries.next().is_none())
        {
            return Err(Error::user(msg!("folder-not-empty")).in_file(&self.dir));
        }
        // A later layer's file replaces an earlier one's.
        let mut files = BTreeMap::new();
        for kind in [Kind::Batch, self.kind] {
            for layer in ["common".to_owned(), name(self.language)] {
                let prefix = format!("problems/{}/{layer}/", name(kind));
                files.extend(
                    TEMPLATES
                        .iter()
                        .filter_map(|(path, content)| Some((path.strip_prefix(&prefix)?, content))),
                );
            }
        }
        let mut written = NewFiles::default();
        for (path, content) in files {
            written.write(&self.dir.join(path), *content)?;
        }
        written.keep();
        render::note(&say!(app, "new-next", folder = self.dir.display()));
        render::print_path(app, &self.dir);
        Ok(Status::Done)
    }
}
