//! `agon start`.

use std::path::{Path, PathBuf};

use agon_judge::{Error, Language, NewFiles, Problem, Result};
use clap::Args;

use super::Status;
use crate::cli::render::{self, progress::Progress};
use crate::messages::{msg, say};
use crate::service::context::App;
use crate::service::library::TEMPLATES;

#[derive(Args)]
pub struct Start {
    /// A problem's id or folder
    problem: PathBuf,
    /// The programming language
    #[arg(short, long, default_value = "cpp")]
    language: String,
}

impl Start {
    pub fn run(self, app: &App) -> Result<Status> {
        let problem = app.library.problem(&self.problem)?;
        // A leading dash would read as a flag in the commands that follow.
        let name = problem.id.trim_start_matches('-');
        let path = if problem.rules.output_only {
            let (folder, progress) = (PathBuf::from(format!("{name}-outputs")), Progress::new(app));
            app.judge()?.write_tests(&problem, &folder, false, &|event| progress.observe(event))?;
            render::note(&say!(app, "start-outputs"));
            folder
        } else {
            let settings = app.settings()?;
            let language = settings.languages.named(&self.language)?;
            let path = PathBuf::from(format!("{name}.{}", language.extensions[0]));
            let mut written = NewFiles::default();
            written.write(&path, starter(&problem, language)?.as_bytes())?;
            written.keep();
            if !problem.rules.standard_streams {
                render::statement::file_rule(app, &problem).inspect(|rule| render::note(rule));
            }
            path
        };
        render::print_path(app, &path);
        Ok(Status::Done)
    }
}

pub fn starter(problem: &Problem, language: &Language) -> Result<String> {
    let suits = |name: &str| {
        name.starts_with("starters/")
            && Path::new(name).extension().is_some_and(|ending| *ending == *language.extensions[0])
    };
    let bundled = TEMPLATES
        .iter()
        .find(|(name, _)| suits(name))
        .map(|(_, text)| String::from_utf8_lossy(text).into_owned());
    let found = problem.starter(language)?.or_else(|| language.starter.clone()).or(bundled);
    found.ok_or_else(|| Error::user(msg!("starter-missing", language = language.name)))
}
