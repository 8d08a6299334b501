//! Infers a time limit from a package's solutions.

use std::collections::HashSet;
use std::time::Duration;

use super::draft::Draft;
use super::importer::Importer;
use super::layout::Layout;
use crate::engine::prepare::{self, ProblemPrograms};
use crate::engine::{evaluate, sources};
use crate::model::units::format_duration;
use crate::model::{
    Error, JobData, JobSubmission, Message, Problem, Request, Result, Subtask, Verdict, msg,
};

/// The limit under which solutions are timed.
pub const TIMING_LIMIT: Duration = Duration::from_secs(30);
/// By how much one run can take longer than another, on a machine that others share.
const NOISE: f64 = 1.5;

/// The limit, with what the user should know of it.
pub fn inferred(
    (seconds, name): (f64, String),
    factor: f64,
    step: Duration,
) -> (Duration, Vec<Message>) {
    let steps = (seconds * factor / step.as_secs_f64()).ceil().max(1.0);
    let time = Duration::from_secs_f64((steps * step.as_secs_f64()).min(1e6));
    let limit = format_duration(time);
    let took = format_duration(Duration::from_secs_f64(seconds));
    let note = msg!("import-time-inferred", limit, solution = name, time = took, factor);
    let mut notes = vec![note];
    notes.extend((time.as_secs_f64() < seconds * NOISE).then(|| msg!("import-time-narrow")));
    (time, notes)
}

impl Importer<'_> {
    /// In seconds, with the solution's name. One whose compiler is missing is passed over.
    pub(super) fn slowest(
        &self,
        problem: &Problem,
        draft: &Draft,
        layout: &Layout,
    ) -> Result<Option<(f64, String)>> {
        let context = self.context;
        let suite = prepare::suite(&ProblemPrograms::new(context, problem), false, self.observer)?;
        let mut slowest = None::<(f64, String)>;
        for (solution, name) in draft.solutions.iter().zip(&layout.solutions) {
            let file = format!("solutions/{name}");
            let language = solution.language.as_deref();
            let main = solution.main.as_deref();
            let program = sources::stored_solution(context, problem, &file, language, main)?;
            if solution.timed.is_empty() || context.toolchain(&program.language).is_err() {
                continue;
            }
            let timed: HashSet<_> =
                solution.timed.iter().map(|&test| &layout.tests[test]).collect();
            let mut suite = suite.clone();
            suite.tests.retain(|test| timed.contains(&test.name));
            let first = suite.groups[0].clone();
            for group in &mut suite.groups {
                group.tests.clear();
                group.formula = None;
            }
            suite.groups[0] = Subtask { tests: (0..suite.tests.len()).collect(), ..first };
            let all = solution.expected.failures.iter().any(|verdict| *verdict != Verdict::Partial);
            let request = Request { all, time_limit: Some(TIMING_LIMIT), ..Request::default() };
            let job = JobData::new(suite, JobSubmission::Program(program), request);
            for test in evaluate::evaluate(context, &job, self.observer)?.tests {
                let seconds = test.cpu_ms / 1000.0;
                if test.verdict == Verdict::Tle && !all {
                    let limit = format_duration(TIMING_LIMIT);
                    let message = msg!("import-too-slow", solution = name, test = test.name, limit);
                    return Err(Error::user(message));
                } else if !matches!(test.verdict, Verdict::Skipped | Verdict::Tle)
                    && slowest.as_ref().is_none_or(|(most, _)| seconds > *most)
                {
                    slowest = Some((seconds, name.clone()));
                }
            }
        }
        Ok(slowest)
    }
}

#[cfg(test)]
mod tests {

    use std::time::Duration;

    #[test]
    fn a_limit_is_rounded_up_and_a_narrow_one_has_a_warning() {
        let inferred = |seconds, factor| {
            let (time, notes) =
                super::inferred((seconds, "a.py".into()), factor, Duration::from_secs(1));
            (time.as_secs(), notes.len())
        };
        assert_eq!(
            [inferred(0.0, 5.0), inferred(0.5, 5.0), inferred(5.6, 1.1)],
            [(1, 1), (3, 1), (7, 2)]
        );
    }
}
