//! Reads the PROBLEM and FILE of a command line.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use agon_judge::{Error, Judge, Problem, Result, Submission};
use clap::Args;

use crate::app::App;
use crate::messages::msg;

const MAX_OUTPUTS: usize = 10_000;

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
    pub fn problem(&self, app: &App) -> Result<Problem> {
        if app.library.find(&self.problem).is_none() && app.library.find(&self.file).is_some() {
            return Err(Error::user(msg!(
                "arguments-swapped",
                problem = self.file.display(),
                file = self.problem.display()
            )));
        }
        app.library.problem(&self.problem)
    }

    pub fn submission(&self, judge: &Judge, problem: &Problem) -> Result<Submission> {
        match problem.rules.output_only {
            true if judge.languages().for_file(&self.file, None).is_ok() => {
                Err(Error::user(msg!("outputs-wanted")).in_file(&self.file))
            }
            true => outputs(judge, &self.file),
            false => source(judge, &self.file, self.language.as_deref()),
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

/// From a folder, a zip or one file.
pub fn outputs(judge: &Judge, path: &Path) -> Result<Submission> {
    let mut outputs = Submission::outputs();
    let unreadable = |error: std::io::Error| Error::unreadable(path, &error);
    let too_many = |count: usize| {
        if count > MAX_OUTPUTS {
            Err(Error::user(msg!("outputs-too-many", limit = MAX_OUTPUTS)).in_file(path))
        } else {
            Ok(())
        }
    };
    if path.is_file() && path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip")) {
        let mut archive = zip::ZipArchive::new(File::open(path).map_err(unreadable)?)
            .map_err(|error| unreadable(error.into()))?;
        too_many(archive.len())?;
        for index in 0..archive.len() {
            let entry = archive.by_index(index).map_err(|error| unreadable(error.into()))?;
            let name = String::from_utf8_lossy(entry.name_raw()).replace('\\', "/");
            if entry.is_file() && !name.starts_with("__MACOSX") {
                outputs.add_output(judge, &name, entry)?;
            }
        }
        return Ok(outputs);
    }
    let mut files = vec![path.to_owned()];
    if !path.is_file() {
        files = fs::read_dir(path)
            .map_err(unreadable)?
            .flatten()
            .map(|entry| entry.path())
            .filter(|path| path.is_file())
            .collect();
        files.sort();
    }
    too_many(files.len())?;
    for file in files {
        let content = File::open(&file).map_err(|error| Error::unreadable(&file, &error))?;
        outputs.add_output(judge, &file.to_string_lossy(), content)?;
    }
    Ok(outputs)
}
