//! The labelled solutions, and how each fares where its label does not say enough.

use std::sync::Arc;

use super::Exporter;
use crate::engine::{evaluate, sources};
use crate::load::solutions;
use crate::model::submission::read_source;
use crate::model::{JobData, Language, Report, Request, Result, Solution};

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
                .context
                .languages()
                .for_file(&folder.path_of(&file), solution.language.as_deref())?;
            let text = String::from_utf8_lossy(&read_source(folder, &file)?).into_owned();
            Ok(Labelled { solution, source: Some((Arc::clone(language), text)) })
        };
        solutions::read(self.problem)?.into_iter().map(read).collect()
    }

    pub(super) fn judged(&self, solution: &Solution) -> Result<Report> {
        let program = sources::declared_solution(self.context, self.problem, solution)?;
        let job = JobData::of_solution(self.suite.clone(), program, Request::default());
        evaluate::evaluate(self.context, &job, self.observer)
    }
}
