//! The labelled solutions, and how each fares where its label does not say enough.

use std::sync::Arc;

use super::Exporter;
use crate::evaluate::{Entry, Job};
use crate::problem::solutions::{self, Solution};
use crate::program::read_source;
use crate::{Language, Report, Request, Result};

pub struct Labelled {
    pub solution: Solution,
    /// A folder has none.
    pub source: Option<(Arc<Language>, String)>,
}

impl Exporter<'_> {
    pub(super) fn labelled(&self) -> Result<Vec<Labelled>> {
        let folder = &self.problem.folder;
        let read = |solution: Solution| {
            let file = solution.file();
            if !folder.has_file(&file) {
                return Ok(Labelled { solution, source: None });
            }
            let language = self
                .judge
                .languages
                .for_file(&folder.path_of(&file), solution.language.as_deref())?;
            let text = String::from_utf8_lossy(&read_source(folder, &file)?).into_owned();
            Ok(Labelled { solution, source: Some((Arc::clone(language), text)) })
        };
        solutions::read(self.problem)?.into_iter().map(read).collect()
    }

    pub(super) fn judged(&self, solution: &Solution) -> Result<Report> {
        let program = self.judge.stored_solution(
            self.problem,
            &solution.file(),
            solution.language.as_deref(),
            solution.main.as_deref(),
        )?;
        let mut suite = self.suite.clone();
        suite.rules.exam = false;
        let job = Job {
            suite,
            entry: Entry::Program(program),
            request: Request::default(),
            confirms_slowness: false,
        };
        self.judge.evaluate(&job, self.observer)
    }
}
