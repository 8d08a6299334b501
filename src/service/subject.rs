//! Finds what a source is to be judged on, when the user names only the source.

use std::path::{Path, PathBuf};

use agon_judge::{Error, Folder, Problem, Result};

use super::context::Context;
use super::library::Library;
use super::own_cases::{self, Owner};
use super::user_files;
use crate::messages::msg;
use crate::record::started;

/// A real problem, or a stand-in that holds whatever tests a source has.
pub struct Subject {
    pub problem: Problem,
    /// The source, if the problem is a stand-in.
    source: Option<PathBuf>,
    has_tests: bool,
}

impl Subject {
    pub fn of_problem(problem: Problem) -> Self {
        Self { problem, source: None, has_tests: true }
    }

    /// The problem that it was started for, or whose folder it is in, or whose id is its name, or
    /// else the tests beside it.
    pub fn of_source(context: &Context, source: &Path) -> Result<Self> {
        let library = &context.app.library;
        if let Err(error) = source.metadata() {
            let is_problem = source.extension().is_none() || library.problem(source).is_ok();
            let forgotten = || Error::user(msg!("source-forgotten", problem = source.display()));
            return Err(if is_problem { forgotten() } else { Error::unreadable(source, &error) });
        } else if source.is_dir() && library.find(source).is_some() {
            return Err(Error::user(msg!("source-forgotten", problem = source.display())));
        }
        if let Some(folder) = started_for(context, source).or_else(|| folder_around(source)) {
            return Problem::load(folder).map(Self::of_problem);
        }
        let stem = source.file_stem().unwrap_or_default().to_string_lossy();
        // The name that `start` gives to a folder of outputs.
        let id = stem.strip_suffix("-outputs").filter(|_| source.is_dir()).unwrap_or(&stem);
        let namesake = Some(id).filter(|id| !id.starts_with('.')).and_then(|id| library.by_id(id));
        match (namesake, Problem::beside(source, &context.app.settings()?.languages)?) {
            (Some(folder), None) => Problem::load(folder).map(Self::of_problem),
            (Some(folder), Some(_)) => {
                let here = user_files::folder_of(source);
                let both = msg!(
                    "tests-or-problem",
                    problem = folder.name(),
                    file = source.display(),
                    folder = here.display()
                );
                Err(Error::user(both).in_file(source))
            }
            (None, beside) => Ok(Self::stand_in(source, beside)),
        }
    }

    /// The problem that it was started for, or else a stand-in with no tests.
    pub fn if_started(context: &Context, source: &Path) -> Result<Self> {
        match started_for(context, source) {
            Some(folder) => Problem::load(folder).map(Self::of_problem),
            None => Ok(Self::stand_in(source, None)),
        }
    }

    /// For `agon test WHAT FILE`, where WHAT is a problem, or else holds tests.
    pub fn named(context: &Context, what: &Path, source: &Path) -> Result<Self> {
        let library = &context.app.library;
        if library.find(what).is_none() && library.find(source).is_some() {
            let swapped =
                msg!("arguments-swapped", problem = source.display(), file = what.display());
            return Err(Error::user(swapped));
        }
        match library.problem(what) {
            Ok(problem) => Ok(Self::of_problem(problem)),
            Err(error) if library.find(what).is_some() => Err(error),
            Err(error) => {
                let languages = context.app.settings()?.languages;
                let tests = Problem::of_tests_at(what, source, &languages)?.ok_or(error)?;
                Ok(Self::stand_in(source, Some(tests)))
            }
        }
    }

    /// For a command that takes either a problem or a source.
    pub fn of_either(context: &Context, given: &Path) -> Result<Self> {
        if given.is_file() && context.app.library.find(given).is_none() {
            return Self::of_source(context, given);
        }
        context.app.library.problem(given).map(Self::of_problem)
    }

    pub fn is_stand_in(&self) -> bool {
        self.source.is_some()
    }

    pub fn owner(&self) -> Owner<'_> {
        self.source.as_deref().map_or(Owner::Problem(&self.problem), Owner::Source)
    }

    /// With the student's own cases. It fails if a stand-in has nothing at all to run.
    pub fn for_testing(&self, context: &Context) -> Result<Problem> {
        let (problem, own_cases) = own_cases::added_to(context, self.owner(), &self.problem);
        match &self.source {
            Some(source) if !self.has_tests && own_cases == 0 => {
                Err(Error::user(msg!("tests-none", file = source.display())).in_file(source))
            }
            _ => Ok(problem),
        }
    }

    /// For a submission, which only a real problem can take.
    pub fn for_submitting(self) -> Result<Problem> {
        match &self.source {
            Some(source) => Err(Error::user(msg!("submit-needs-problem", file = source.display()))),
            None => Ok(self.problem),
        }
    }

    fn stand_in(source: &Path, tests: Option<Problem>) -> Self {
        let name = source.file_name().unwrap_or_default().to_string_lossy();
        let has_tests = tests.is_some();
        let problem = tests.unwrap_or_else(|| Problem::without_tests(&name));
        Self { problem, source: Some(source.to_owned()), has_tests }
    }
}

fn started_for(context: &Context, source: &Path) -> Option<Folder> {
    let place = started::recall(&context.app.paths.data, source)?.problem;
    if place.is_absolute() {
        return context.app.library.find(&place);
    }
    Library { roots: vec![Library::bundled()] }.by_id(place.to_str()?)
}

/// The problem in whose folder, or in whose `solutions`, a source lies.
fn folder_around(source: &Path) -> Option<Folder> {
    let beside = Folder::on_disk(user_files::folder_of(source));
    let above = (beside.name() == "solutions").then(|| beside.join(".."));
    [beside].into_iter().chain(above).find(|folder| folder.has_file("problem.toml"))
}
