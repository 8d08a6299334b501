//! The failing program that is being explained, and what is found out about it.

use super::trial::{Trial, TrialRunner};
use crate::engine::run::Executable;
use crate::model::{Counterexample, Diagnosis, Message, Problem, Source, input_picture};

pub struct Explanation {
    pub diagnosis: Vec<Diagnosis>,
    pub counterexample: Option<Trial>,
    pub is_smallest: bool,
    pub can_shrink: bool,
    pub summary: Option<String>,
}

impl Explanation {
    /// With a counterexample that was not shrunk.
    pub fn new(notes: impl IntoIterator<Item = Diagnosis>, counterexample: Option<Trial>) -> Self {
        let diagnosis = notes.into_iter().collect();
        Self { diagnosis, counterexample, is_smallest: false, can_shrink: false, summary: None }
    }

    pub fn into_parts(self, problem: &Problem) -> (Vec<Diagnosis>, Option<Counterexample>) {
        let Self { diagnosis, counterexample, is_smallest, can_shrink, summary } = self;
        let found = counterexample.map(Trial::into_counterexample);
        let complete = |found: Counterexample| {
            let figures = input_picture::figures(&problem.picture, &found.input);
            Counterexample { smallest: is_smallest, can_shrink, summary, figures, ..found }
        };
        (diagnosis, found.map(complete))
    }
}

pub struct Explainer<'a> {
    pub runner: &'a TrialRunner<'a>,
    pub student: &'a Executable,
    pub source: &'a Source,
}

impl Explainer<'_> {
    pub fn note(&self, message: &Message) -> Diagnosis {
        Diagnosis::new(message, self.runner.context.locale)
    }

    /// With the user's own names for the files.
    pub fn errors_of(&self, trial: &Trial) -> String {
        self.student.program.with_name(&trial.errors, &self.source.name)
    }
}
