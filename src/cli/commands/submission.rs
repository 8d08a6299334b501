//! Reads the PROBLEM and FILE of a command line.

use std::path::{Path, PathBuf};

use agon_judge::{Error, Judge, Problem, Result, Submission};
use clap::Args;

use crate::messages::msg;
use crate::service::context::Context;
use crate::service::subject::Subject;

#[derive(Args)]
pub struct Target {
    /// A problem's id or folder. Leave it out for the one that the file is for
    problem: PathBuf,
    /// The source file; for an output-only task, a folder or zip of outputs
    file: Option<PathBuf>,
    /// The programming language [default: from the file's extension]
    #[arg(short, long)]
    pub language: Option<String>,
}

impl Target {
    /// A lone argument is the file.
    pub fn file(&self) -> &Path {
        self.file.as_ref().unwrap_or(&self.problem)
    }

    pub fn is_only_a_file(&self) -> bool {
        self.file.is_none()
    }

    pub fn subject(&self, context: &Context) -> Result<Subject> {
        match &self.file {
            Some(file) => Subject::named(context, &self.problem, file),
            None => Subject::of_source(context, &self.problem),
        }
    }

    pub fn submission(&self, judge: &Judge, problem: &Problem) -> Result<Submission> {
        let file = self.file();
        if !problem.rules.output_only {
            let mut submission = source(judge, file, self.language.as_deref())?;
            if self.language.is_none() {
                submission.prefer_interpreter_of(judge, problem);
            }
            Ok(submission)
        } else if judge.languages().for_file(file, None).is_ok() {
            Err(Error::user(msg!("outputs-wanted")).in_file(file))
        } else {
            Submission::from_outputs(judge, file)
        }
    }
}

pub fn source(judge: &Judge, file: &Path, language: Option<&str>) -> Result<Submission> {
    let languages = judge.languages();
    match languages.for_file(file, language) {
        Ok(language) => Submission::from_file(language, file),
        // That it is missing, a folder or a compiled program says more than that its extension is unknown.
        Err(unknown) => Submission::from_file(&languages.all()[0], file).and(Err(unknown)),
    }
}
