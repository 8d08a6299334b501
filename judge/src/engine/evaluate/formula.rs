//! Scores the subtasks that have a formula, whose steps may be programs.

use crate::engine::run::{self, Invocation};
use crate::engine::{Context, build, capture};
use crate::model::problem::MANIFEST;
use crate::model::units::decimal;
use crate::model::{
    Call, Error, Formula, FormulaStep, Mark, Result, Subtask, SubtaskResult, Suite, TestResult,
    Verdict, msg, score,
};

/// What a scorer may lose by printing six places.
const SLACK: f64 = 1e-4;

/// One result for each group after the samples.
pub fn subtasks(
    context: &Context,
    suite: &Suite,
    tests: &[TestResult],
) -> Result<Vec<SubtaskResult>> {
    let mut results = score::subtasks(&suite.groups, tests);
    for (group, result) in suite.groups.iter().skip(1).zip(&mut results) {
        let Some(formula) = &group.formula else { continue };
        let own: Vec<_> = group.tests.iter().map(|&test| &tests[test]).collect();
        let Some(mut marks) = marks(formula, &own).filter(|_| result.blocked_by.is_none()) else {
            result.score = 0.0;
            continue;
        };
        for step in &formula.steps {
            let (verdict, points) = match step {
                FormulaStep::Combine(rule) => rule.apply(&marks),
                FormulaStep::Program(call) => ask_scorer(context, suite, call, &marks)?,
            };
            marks = vec![(verdict, if verdict == Verdict::Ac { points } else { 0.0 })];
        }
        let points = marks[0].1;
        if !(0.0..=group.points + SLACK).contains(&points) {
            let Subtask { name: subtask, points: most, .. } = group;
            let message = msg!("score-out-of-range", subtask, score = points, most);
            return Err(Error::judge(message).in_file(MANIFEST.as_ref()));
        }
        let is_full = points + SLACK >= group.points;
        result.score = score::rounded(if is_full { group.points } else { points });
        if result.verdict == Verdict::Ac && !is_full {
            result.verdict = Verdict::Partial;
        }
    }
    Ok(results)
}

fn ask_scorer(context: &Context, suite: &Suite, call: &Call, marks: &[Mark]) -> Result<Mark> {
    let tool = &suite.scorers[&call.file];
    let executable = build::compile_tool(context, tool)?;
    let code = |verdict| match verdict {
        Verdict::Ac | Verdict::Tle => verdict.code(),
        Verdict::Re | Verdict::Mle => "RTE",
        _ => "WA",
    };
    let lines: String =
        marks.iter().map(|(verdict, points)| format!("{} {points}\n", code(*verdict))).collect();
    let mut invocation = Invocation::for_tool(context.locale, &call.args, &[])?;
    invocation.stdin = Some(capture::holding(lines.as_bytes())?);
    let permit = context.permit()?;
    let finished = run::execute(&permit, &executable, invocation)?;
    let printed = capture::head(&finished.stdout, 4096)?;
    let mark = match printed.split_whitespace().collect::<Vec<_>>()[..] {
        [verdict, points] if finished.exit_code() == Some(0) => {
            let mut verdicts = [Verdict::Ac, Verdict::Wa, Verdict::Tle, Verdict::Re].into_iter();
            verdicts.find(|known| code(*known) == verdict).zip(decimal(points.as_bytes()))
        }
        _ => None,
    };
    let account = finished.account()?;
    mark.ok_or_else(|| Error::judge(msg!("scorer-failed", account)).in_file(tool.origin.as_ref()))
}

/// `None` where a test that counts has no verdict of the submission's own.
fn marks(formula: &Formula, tests: &[&TestResult]) -> Option<Vec<Mark>> {
    let mut marks = Vec::new();
    for test in tests {
        match test.verdict {
            Verdict::Skipped | Verdict::Je => return None,
            Verdict::Ac | Verdict::Partial => {
                marks.push((Verdict::Ac, test.points.unwrap_or(formula.accepted * test.share)));
                continue;
            }
            failure => marks.push((failure, formula.rejected)),
        }
        if !formula.runs_on {
            break;
        }
    }
    Some(marks)
}
