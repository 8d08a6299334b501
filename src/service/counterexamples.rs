//! Inputs on which a solution fails: hunting for one, keeping it, and making it a test.

use std::path::{Path, PathBuf};

use agon_judge::{
    Counterexample, Error, Judge, Observer, Problem, Result, StressPlan, StressReport, Submission,
};

use super::context::Context;
use super::own_cases::{self, Owner};
use crate::messages::msg;
use crate::record::counterexamples::Counterexamples;

pub fn saved(context: &Context, problem: &str) -> Counterexamples {
    Counterexamples::of(&context.app.paths.data, problem)
}

/// The newest first.
pub fn inputs(context: &Context, problem: &str) -> Vec<String> {
    match context.record.is_class() {
        true => context.record.counterexamples(problem).unwrap_or_default(),
        false => saved(context, problem).inputs(),
    }
}

/// Gives the file of the one that was found, or warns that it has none. A class has no such files.
pub fn save(context: &Context, problem: &str, found: &Option<Counterexample>) -> Option<PathBuf> {
    let input = &found.as_ref()?.input;
    if context.record.is_class() {
        // Failing to save one costs only the time to find it again.
        let _ = context.record.add_counterexample(problem, input);
        return None;
    }
    let file = saved(context, problem).add(input);
    if file.is_none() {
        let folder = context.app.paths.data.display();
        context.warn(msg!("counterexample-not-saved", folder), None);
    }
    file
}

/// What `stress` found, and where that is kept.
pub struct Hunt {
    pub report: StressReport,
    pub saved_as: Option<PathBuf>,
    /// Its name among the student's own cases.
    pub own_case: Option<String>,
}

/// Tries the saved ones first. With an `owner`, what it finds also becomes one of that one's cases:
/// only the student's own programs could answer it again.
pub fn stress(
    context: &Context,
    judge: &Judge,
    (problem, owner): (&Problem, Option<Owner>),
    source: &Submission,
    mut plan: StressPlan,
    observer: Observer,
) -> Result<Hunt> {
    plan.saved = inputs(context, &problem.id);
    let report = judge.stress(problem, source, &plan, observer)?;
    let mut hunt = Hunt {
        saved_as: save(context, &problem.id, &report.counterexample),
        own_case: None,
        report,
    };
    if let Some((owner, found)) = owner.zip(hunt.report.counterexample.as_ref()) {
        match own_cases::keep(context, owner, &found.input, hunt.report.answer.as_deref()) {
            Ok(case) => {
                hunt.saved_as = Some(case.path);
                hunt.own_case = Some(case.name);
            }
            Err(error) => context.warn(msg!("case-not-kept"), Some(error)),
        }
    }
    Ok(hunt)
}

/// Makes a test of the input in `file`, or else of the last counterexample.
pub fn add_test(
    context: &Context,
    problem: &Problem,
    file: Option<&Path>,
    subtask: Option<&str>,
    name: Option<&str>,
) -> Result<PathBuf> {
    if let Some(file) = file {
        return context.judge()?.add_test_file(problem, file, subtask, name);
    }
    let input = saved(context, &problem.id).latest();
    let input = input.ok_or_else(|| Error::user(msg!("why-none-saved", problem = problem.id)))?;
    context.judge()?.add_test(problem, &input, subtask, name)
}
