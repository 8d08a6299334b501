//! Holds a solution's report to what `expected.toml` declares.

use super::Verifier;
use crate::model::{Message, OnTests, Report, Solution, TestResult, Verdict, msg};

fn codes(verdicts: &[Verdict]) -> String {
    let codes: Vec<_> = verdicts.iter().map(|verdict| verdict.code()).collect();
    if codes.is_empty() { "AC".to_owned() } else { codes.join("/") }
}

/// What it declares of all the tests, and then of some.
fn declarations(solution: &Solution, report: &Report) -> Vec<OnTests> {
    let failures = solution.failures.clone();
    let required = solution.required.clone();
    let all = OnTests { tests: (0..report.tests.len()).collect(), failures, required };
    [all].into_iter().chain(solution.on.iter().cloned()).collect()
}

fn is_met(declared: &OnTests, report: &Report) -> bool {
    let wanted = declared.required.as_ref().unwrap_or(&declared.failures);
    let verdicts = declared.tests.iter().map(|&test| report.tests[test].verdict);
    // A formula can take points from a subtask whose tests are all accepted.
    let overall = (declared.tests.len() == report.tests.len()).then_some(report.verdict);
    wanted.is_empty() || verdicts.chain(overall).any(|verdict| wanted.contains(&verdict))
}

/// Whether a verdict that it must get somewhere could be that of a test which was not run.
pub fn may_hide_in_skipped(solution: &Solution, report: &Report) -> bool {
    let is_skipped = |&test: &usize| report.tests[test].verdict == Verdict::Skipped;
    let is_open = |(position, declared): (usize, &OnTests)| {
        (position > 0 || declared.required.is_some())
            && !is_met(declared, report)
            && declared.tests.iter().any(is_skipped)
    };
    report.verdict != Verdict::Ce && declarations(solution, report).iter().enumerate().any(is_open)
}

impl Verifier<'_> {
    /// The file to blame, and how the solution departs from its declaration.
    pub fn fault(&self, solution: &Solution, report: &Report) -> Option<(String, Message)> {
        if report.verdict == Verdict::Ce {
            let message = msg!("tool-does-not-compile", log = report.compile_log.trim_end());
            return (!solution.failures.contains(&Verdict::Ce)).then(|| (solution.file(), message));
        }
        for declared in declarations(solution, report) {
            let is_undeclared = |&(_, test): &(usize, &TestResult)| {
                test.verdict.is_failure() && !declared.failures.contains(&test.verdict)
            };
            let wanted = codes(declared.required.as_ref().unwrap_or(&declared.failures));
            let mut results = declared.tests.iter().map(|&at| (at, &report.tests[at]));
            let message = match results.find(is_undeclared) {
                Some((index, TestResult { verdict: Verdict::Wa, message, .. }))
                    if self.is_reference(solution)
                        && self.problem.tests[index].answer.is_some() =>
                {
                    let file = self.problem.tests[index].answer.clone()?;
                    return Some((file, msg!("answer-disagrees", reason = message)));
                }
                Some((_, TestResult { name: test, verdict, message: reason, .. })) => {
                    let declared = codes(&declared.failures);
                    msg!("solution-verdict", verdict = verdict.code(), test, declared, reason)
                }
                None if is_met(&declared, report) => continue,
                None if report.verdict == Verdict::Ac => {
                    msg!("wrong-solution-passes", declared = wanted)
                }
                None => msg!("solution-lacks-verdict", declared = wanted),
            };
            return Some((solution.file(), message));
        }
        Some((solution.file(), wrong_total(solution, report)?))
    }

    fn is_reference(&self, solution: &Solution) -> bool {
        self.problem.reference.as_ref().is_some_and(|reference| reference.file == solution.file())
    }
}

fn wrong_total(solution: &Solution, report: &Report) -> Option<Message> {
    let passed = report.subtasks.iter().filter(|subtask| subtask.verdict == Verdict::Ac);
    let passed: Vec<_> = passed.map(|subtask| subtask.name.clone()).collect();
    let list = |names: &[String]| format!("[{}]", names.join(", "));
    let full = (report.max_score, report.max_score);
    let score = solution
        .score
        .or((solution.failures.is_empty() && report.verdict != Verdict::Ac).then_some(full));
    match (&solution.passes, score) {
        (Some(passes), _)
            if passes.iter().any(|name| !passed.contains(name))
                || passed.iter().any(|name| !passes.contains(name)) =>
        {
            Some(msg!("solution-subtasks", passed = list(&passed), declared = list(passes)))
        }
        (_, Some((least, most))) if !(least - 0.005..=most + 0.005).contains(&report.score) => {
            let declared =
                if least == most { most.to_string() } else { format!("{least}..{most}") };
            Some(msg!("solution-score", score = report.score, declared))
        }
        _ => None,
    }
}
