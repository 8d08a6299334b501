//! Inputs on which a solution fails: hunting for one, keeping it, and making it a test.

use std::path::{Path, PathBuf};

use agon_judge::{
    Counterexample, Error, Judge, Observer, Problem, Result, StressPlan, StressReport, Submission,
};

use super::context::Context;
use crate::messages::msg;
use crate::record::counterexamples::Counterexamples;

pub fn saved(context: &Context, problem: &str) -> Counterexamples {
    Counterexamples::of(&context.app.paths.data, problem)
}

/// Gives the file of the one that was found, or warns that it has none.
pub fn save(context: &Context, problem: &str, found: &Option<Counterexample>) -> Option<PathBuf> {
    let file = saved(context, problem).add(&found.as_ref()?.input);
    if file.is_none() {
        let folder = context.app.paths.data.display();
        context.warn(msg!("counterexample-not-saved", folder), None);
    }
    file
}

/// Tries the saved ones first. With the report comes the file of the one that it found.
pub fn stress(
    context: &Context,
    judge: &Judge,
    problem: &Problem,
    source: &Submission,
    mut plan: StressPlan,
    observer: Observer,
) -> Result<(StressReport, Option<PathBuf>)> {
    plan.saved = saved(context, &problem.id).inputs();
    let report = judge.stress(problem, source, &plan, observer)?;
    let file = save(context, &problem.id, &report.counterexample);
    Ok((report, file))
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
