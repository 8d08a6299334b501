//! Runs a solution on the student's own input in an interactive or multi-pass task. The input is
//! then the test file that the interactor, the manager or the checker reads.
//!
//! Those programs trust their input, and on a bad one may fail or reject anything. So the input is
//! tried on the validator and the reference solution first, and what they refuse is an error.

use agon_sandbox::Limits;

use super::{OUTPUT_KEPT, Practice, confirming_slowness, validity};
use crate::engine::capture;
use crate::engine::prepare::{self, ProblemPrograms};
use crate::engine::run::{Executable, Invocation};
use crate::engine::test_runner::{Case, Data, TestRunner};
use crate::engine::validate::Validity;
use crate::model::{Error, Fault, Result, Suite, TaskType, Test, Verdict, msg};

/// How many times the time limit the reference gets, as when it writes an answer.
const REFERENCE_SLACK: u32 = 5;

/// What the reference solution made of the input.
enum Reference {
    /// With what the interactor wrote, which is the answer for a checker that reads it.
    Passed(Vec<u8>),
    Failed(String),
    Absent,
}

struct Dialogue<'a> {
    programs: &'a ProblemPrograms<'a>,
    executable: &'a Executable,
    limits: Limits,
    input: &'a [u8],
}

pub fn run(
    programs: &ProblemPrograms,
    executable: &Executable,
    limits: Limits,
    input: &[u8],
    practice: &mut Practice,
) -> Result<()> {
    let ProblemPrograms { context, problem, .. } = *programs;
    let input = &validity::with_last_line_ended(problem, input);
    let dialogue = Dialogue { programs, executable, limits, input };
    let suite = &context.retry_if_cache_damaged(|| prepare::suite(programs, true, &|_| ()))?;
    match dialogue.sample_in(suite)? {
        Some(sample) => {
            let runner = TestRunner::new(context, suite)?;
            dialogue.attempt(&runner, runner.case(sample), practice)
        }
        None => dialogue.attempt_new_input(suite, practice),
    }
}

impl Dialogue<'_> {
    /// A sample with this input is known to be good, and has an answer.
    fn sample_in<'s>(&self, suite: &'s Suite) -> Result<Option<&'s Test>> {
        for test in suite.tests.iter().filter(|test| test.input.size == self.input.len() as u64) {
            let file = self.programs.context.store().open_file(&test.input)?;
            if capture::bytes_at(&file, 0, self.input.len())? == self.input {
                return Ok(Some(test));
            }
        }
        Ok(None)
    }

    fn attempt_new_input(&self, suite: &Suite, practice: &mut Practice) -> Result<()> {
        let ProblemPrograms { context, problem, .. } = *self.programs;
        let is_validated = match validity::check(self.programs, self.input)? {
            Some(Validity::Invalid(reason)) => {
                return Err(Error::user(msg!("input-invalid", reason)));
            }
            valid => valid.is_some(),
        };
        let unchecked = &without_checker(suite);
        let has_checker = suite.task.programs().count() > unchecked.task.programs().count();
        let needs_more = problem.has_more_than_inputs();
        let unchecked = &TestRunner::new(context, unchecked)?;
        match self.try_reference(unchecked)? {
            Reference::Passed(written) => {
                let answer = if has_checker { &written[..] } else { b"" };
                self.attempt(&TestRunner::new(context, suite)?, self.case(answer), practice)
            }
            Reference::Failed(reason) if !needs_more => {
                Err(Error::user(msg!("input-fails-reference", reason)))
            }
            _ => {
                self.attempt(unchecked, self.case(b""), practice)?;
                if needs_more || has_checker {
                    self.withhold_ruling(practice);
                } else if !is_validated {
                    self.doubt_input(practice)?;
                }
                Ok(())
            }
        }
    }

    /// Without its answer, the problem's program may accept or reject anything.
    fn withhold_ruling(&self, practice: &mut Practice) {
        use Verdict::{Ac, Je, Partial, Wa};
        if matches!(practice.report.verdict, Some(Ac | Partial | Wa | Je)) {
            practice.report.verdict = None;
            practice.report.message.clear();
        }
        practice.input_warning =
            Some(msg!("input-lacks-answer").text(self.programs.context.locale));
    }

    /// For an input that nothing has vouched for.
    fn doubt_input(&self, practice: &mut Practice) -> Result<()> {
        let locale = self.programs.context.locale;
        match practice.report.verdict {
            Some(Verdict::Ac) => {}
            Some(Verdict::Je) => {
                return Err(Error::user(msg!("input-unusable", reason = practice.report.message)));
            }
            _ => practice.input_warning = Some(msg!("input-not-validated").text(locale)),
        }
        Ok(())
    }

    fn try_reference(&self, runner: &TestRunner) -> Result<Reference> {
        let ProblemPrograms { context, problem, .. } = *self.programs;
        let reference = match self.programs.reference_executable() {
            Ok(Some(reference)) => reference,
            Err(error) if error.fault() == Fault::Cancelled => return Err(error),
            // Judging does not need it, so its language may not even be installed.
            Ok(None) | Err(_) => return Ok(Reference::Absent),
        };
        let language = &reference.program.language;
        let time = language.allowed_time(problem.rules.time_limit) * REFERENCE_SLACK;
        let limits = Limits::new(time, self.limits.memory, self.limits.output);
        let permit = context.permit()?;
        let attempt =
            runner.attempt(&permit, &reference, self.case(b""), Invocation::new(limits))?;
        if !matches!(attempt.ruling.verdict, Verdict::Ac | Verdict::Partial) {
            return Ok(Reference::Failed(
                self.shown(attempt.ruling.verdict, attempt.ruling.message),
            ));
        }
        let written = attempt.output.map(|file| capture::bytes_at(&file, 0, usize::MAX));
        Ok(Reference::Passed(written.transpose()?.unwrap_or_default()))
    }

    fn attempt(&self, runner: &TestRunner, case: Case, practice: &mut Practice) -> Result<()> {
        confirming_slowness(runner.context, |permit| {
            let attempt =
                runner.attempt(permit, self.executable, case, Invocation::new(self.limits))?;
            if let Some(run) = &attempt.run {
                practice.report.add_run(run, None);
                practice.stderr = run.errors()?;
            }
            // What an interactor writes is for its checker.
            if let Some(output) = &attempt.output
                && runner.suite.task.interactor().is_none()
            {
                practice.stdout = capture::ends(output, OUTPUT_KEPT)?;
            }
            let ruling = &attempt.ruling;
            practice.report.verdict = Some(ruling.verdict);
            practice.report.message = self.shown(ruling.verdict, ruling.message.clone());
            practice.transcript.clone_from(&attempt.transcript);
            Ok(attempt.may_owe_to_load())
        })
    }

    /// An interactor's reason may name the right move, and an exam gives no such help.
    fn shown(&self, verdict: Verdict, reason: String) -> String {
        let is_ruling = matches!(verdict, Verdict::Ac | Verdict::Partial | Verdict::Wa);
        if is_ruling && self.programs.problem.rules.exam { String::new() } else { reason }
    }

    fn case<'c>(&'c self, answer: &'c [u8]) -> Case<'c> {
        Case {
            input: Data::Bytes(self.input),
            answer: Data::Bytes(answer),
            bounds: &self.programs.problem.bounds,
            test: None,
            feedback: &[],
            answer_passes: false,
        }
    }
}

/// Without the checker that reads what an interactor wrote, if it has one.
fn without_checker(suite: &Suite) -> Suite {
    let mut suite = suite.clone();
    if let TaskType::TestlibInteractor { checker, .. } = &mut suite.task {
        *checker = None;
    }
    suite
}
