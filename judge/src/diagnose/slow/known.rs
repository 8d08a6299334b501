//! Names a mistake when the student's program is slow where a coach's slow solution is.
//!
//! Two slow programs can be slow for different reasons, so being slow on the large tests proves
//! nothing. The two must also be quick on the same large tests, of which there must be one, and no
//! other of the problem's slow solutions may fit as well. Running out of memory counts as being slow:
//! for a search that grows without end, which limit comes first depends on the language.

use std::collections::HashSet;

use super::profile::limited_to;
use crate::diagnose::trial::TrialRunner;
use crate::engine::parallel;
use crate::engine::run::{Executable, Invocation};
use crate::engine::test_runner::Case;
use crate::load::solutions;
use crate::model::{Result, Solution, Verdict};

const TESTS: usize = 6;
/// A test is large if the failed one is at most this many times its size.
const LARGE: u64 = 4;

#[derive(Clone, Copy, PartialEq)]
enum Pace {
    Quick,
    /// Neither clearly quick nor stopped.
    Middling,
    Slow,
    Broken,
}

/// The coach's explanation. `failed` is the case on which the student's program was too slow.
pub fn mistake(
    runner: &TrialRunner,
    student: &Executable,
    (failed, size): (Case, u64),
) -> Result<Option<String>> {
    let TrialRunner { context, programs, test_runner, .. } = *runner;
    let mut slow = solutions::read(programs.problem)?;
    slow.retain(|solution| solution.failures.iter().any(is_exhausted));
    if slow.iter().all(|solution| solution.mistake.is_none()) {
        return Ok(None);
    }
    let mut tests: Vec<_> = test_runner.suite.tests.iter().collect();
    tests.retain(|test| test.input.size * LARGE >= size);
    let spread = tests.iter().step_by(tests.len().div_ceil(TESTS).max(1));
    let mut cases: Vec<_> = spread.map(|test| test_runner.case(test)).collect();
    let mut paces = parallel::map(context.jobs(), &cases, |_, case| pace(runner, student, *case))?;
    if !paces.contains(&Pace::Quick) || paces.contains(&Pace::Broken) {
        return Ok(None);
    }
    cases.push(failed);
    paces.push(Pace::Slow);
    let mut evidence: Vec<_> = cases.into_iter().zip(paces).collect();
    evidence.retain(|(_, pace)| *pace != Pace::Middling);
    // The quick ones cost least, and rule out most.
    evidence.sort_by_key(|(_, pace)| *pace != Pace::Quick);

    let fitting = parallel::map(context.jobs(), &slow, |_, one| fits(runner, one, &evidence))?;
    let fitting = slow.iter().zip(fitting).filter(|(_, fits)| *fits);
    let explanations: HashSet<_> =
        fitting.map(|(one, _)| one.mistake.as_ref().map(|text| text.get(context.locale))).collect();
    let is_only_one = explanations.len() == 1;
    Ok(explanations.into_iter().flatten().next().filter(|_| is_only_one).map(str::to_owned))
}

fn is_exhausted(verdict: &Verdict) -> bool {
    matches!(verdict, Verdict::Tle | Verdict::Mle)
}

fn fits(runner: &TrialRunner, solution: &Solution, evidence: &[(Case, Pace)]) -> Result<bool> {
    let Some(executable) = runner.build_solution(solution)? else { return Ok(false) };
    let mut were_both_quick = false;
    for (case, students) in evidence {
        match (pace(runner, &executable, *case)?, students) {
            (Pace::Quick, Pace::Quick) => were_both_quick = true,
            (Pace::Middling, Pace::Quick) | (Pace::Slow, Pace::Slow) => {}
            _ => return Ok(false),
        }
    }
    Ok(were_both_quick)
}

fn pace(runner: &TrialRunner, program: &Executable, case: Case) -> Result<Pace> {
    let time_limit = runner.test_runner.suite.rules.time_limit;
    let allowed = program.program.language.allowed_time(time_limit) / 3;
    let invocation = Invocation::new(limited_to(allowed, runner.limits));
    let permit = runner.context.permit()?;
    let attempt = runner.test_runner.attempt(&permit, program, case, invocation)?;
    Ok(match attempt.ruling.verdict {
        verdict if is_exhausted(&verdict) => Pace::Slow,
        Verdict::Ac if attempt.usage().cpu < allowed / 3 => Pace::Quick,
        Verdict::Ac => Pace::Middling,
        _ => Pace::Broken,
    })
}
