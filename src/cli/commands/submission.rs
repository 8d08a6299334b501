//! Reads the PROBLEM and FILE of a command line.

use std::path::{Path, PathBuf};

use agon_judge::{Error, Judge, Problem, Result, Submission};
use clap::Args;

use crate::messages::msg;
use crate::service::context::Context;

#[derive(Args)]
pub struct Target {
    /// A problem's id or folder
    pub problem: PathBuf,
    /// The source file; for an output-only task, a folder or zip of outputs
    pub file: PathBuf,
    /// The programming language [default: from the file's extension]
    #[arg(short, long)]
    pub language: Option<String>,
}

impl Target {
    pub fn submission(&self, judge: &Judge, problem: &Problem) -> Result<Submission> {
        if !problem.rules.output_only {
            source(judge, &self.file, self.language.as_deref())
        } else if judge.languages().for_file(&self.file, None).is_ok() {
            Err(Error::user(msg!("outputs-wanted")).in_file(&self.file))
        } else {
            Submission::from_outputs(judge, &self.file)
        }
    }
}

/// Loads the problem, or says so if it has changed places with the `file`.
pub fn problem(context: &Context, given: &Path, file: &Path) -> Result<Problem> {
    let library = &context.app.library;
    if library.find(given).is_none() && library.find(file).is_some() {
        let swapped = msg!("arguments-swapped", problem = file.display(), file = given.display());
        return Err(Error::user(swapped));
    }
    library.problem(given)
}

pub fn source(judge: &Judge, file: &Path, language: Option<&str>) -> Result<Submission> {
    let languages = judge.languages();
    match languages.for_file(file, language) {
        Ok(language) => Submission::from_file(language, file),
        // That it is missing, a folder or a compiled program says more than that its extension is unknown.
        Err(unknown) => Submission::from_file(&languages.all()[0], file).and(Err(unknown)),
    }
}
