//! Tries programs on inputs that are not among the tests.

use std::time::Duration;

use agon_sandbox::{ByteSize, Limits};

use crate::engine::check::Ruling;
use crate::engine::prepare::ProblemPrograms;
use crate::engine::run::{self, Executable, Invocation};
use crate::engine::test_runner::{Attempt, Case, Data, TestRunner};
use crate::engine::validate::{Validator, Validity};
use crate::engine::{Context, capture, parallel};
use crate::model::{Bound, Counterexample, Result, TestResult, Verdict, text};

/// Larger inputs and outputs are left alone: they would not shrink in time.
pub const LARGEST: usize = 8 << 20;
/// More of a counterexample's outputs than this is of no use to a reader.
const LONGEST_SHOWN: usize = 64 << 10;

/// What one program did with one input.
#[derive(Clone, Debug)]
pub struct Trial {
    pub input: String,
    /// For an interactive task, the conversation.
    pub expected: String,
    pub output: String,
    pub errors: String,
    pub signal: Option<i32>,
    pub ruling: Ruling,
    pub cpu: Duration,
}

impl Trial {
    /// A test that ran out of time, which is too slow to run again.
    pub fn unfinished(input: String, expected: String, result: &TestResult) -> Self {
        let ruling = Ruling::failed(result.verdict, result.message.clone());
        let cpu = Duration::from_secs_f64(result.cpu_ms / 1000.0);
        Self {
            input,
            expected,
            output: String::new(),
            errors: String::new(),
            signal: None,
            ruling,
            cpu,
        }
    }

    pub fn into_counterexample(self) -> Counterexample {
        Counterexample {
            input: self.input,
            expected: text::shortened(&self.expected, LONGEST_SHOWN),
            output: text::shortened(&self.output, LONGEST_SHOWN),
            verdict: self.ruling.verdict,
            message: self.ruling.message,
        }
    }
}

pub struct TrialRunner<'a> {
    pub context: &'a Context,
    pub programs: &'a ProblemPrograms<'a>,
    pub test_runner: &'a TestRunner<'a>,
    /// The limits that a verdict is given under.
    pub limits: Limits,
    reference: Option<Executable>,
    validator: Option<Validator<'a>>,
}

impl<'a> TrialRunner<'a> {
    /// Until it has a reference and a validator, it can only rerun tests.
    pub fn new(
        programs: &'a ProblemPrograms<'a>,
        test_runner: &'a TestRunner<'a>,
        limits: Limits,
    ) -> Self {
        let context = programs.context;
        Self { context, programs, test_runner, limits, reference: None, validator: None }
    }

    pub fn add_reference_and_validator(&mut self) -> Result<()> {
        let programs = self.programs;
        let build_validator = || {
            let validator = Validator::of(programs)?;
            validator.as_ref().map(Validator::executables).transpose()?;
            Result::Ok(validator)
        };
        let (reference, validator) =
            parallel::both(|| programs.reference_executable(), build_validator);
        self.reference = reference?;
        self.validator = validator?;
        Ok(())
    }

    pub fn is_dialogue(&self) -> bool {
        self.test_runner.suite.task.is_dialogue()
    }

    pub fn can_answer(&self) -> bool {
        self.reference.is_some()
    }

    pub fn can_validate(&self) -> bool {
        self.validator.is_some()
    }

    /// The range of values that the input has for each bound, or `None` if it is invalid. Without a
    /// validator every input passes.
    pub fn validate(&self, input: &str) -> Result<Option<Vec<Bound>>> {
        let Some(validator) = &self.validator else { return Ok(Some(Vec::new())) };
        let problem = self.programs.problem;
        // The last subtask is the likeliest to allow it.
        let args = &problem.groups[problem.groups.len() - 1].validator_args;
        Ok(match validator.check(Data::Bytes(input.as_bytes()), &problem.bounds, args, None)? {
            Validity::Valid(seen) => Some(seen),
            Validity::Invalid(_) => None,
        })
    }

    /// The reference's output, or `None` if it cannot give one in good time, or it is not text.
    pub fn answer(&self, input: &str) -> Result<Option<String>> {
        let Some(reference) = &self.reference else { return Ok(None) };
        let rules = &self.test_runner.suite.rules;
        let time = reference.program.language.allowed_time(rules.time_limit);
        let limits = Limits::new(time, rules.memory_limit, ByteSize(LARGEST as u64));
        if self.is_dialogue() {
            let trial = self.run(reference, input, "", Invocation::new(limits))?;
            return Ok((trial.ruling.verdict == Verdict::Ac).then_some(trial.output));
        }
        let mut invocation = Invocation::new(limits);
        invocation.connect_input(rules, || Ok(capture::holding(input.as_bytes())?))?;
        let permit = self.context.permit()?;
        let mut finished = run::execute(&permit, reference, invocation)?;
        let output = finished.output(rules)?.ok().filter(|_| finished.exit_code() == Some(0));
        Ok(output.map(|output| capture::text(&output, LARGEST)).transpose()?.flatten())
    }

    /// `None` where the reference has no answer.
    pub fn trial(
        &self,
        program: &Executable,
        input: &str,
        limits: Limits,
    ) -> Result<Option<Trial>> {
        self.answer(input)?
            .map(|expected| self.run(program, input, &expected, Invocation::new(limits)))
            .transpose()
    }

    /// As [`Self::trial`], and `None` too if the validator refuses the input.
    pub fn trial_if_valid(
        &self,
        program: &Executable,
        input: &str,
        limits: Limits,
    ) -> Result<Option<Trial>> {
        if self.validate(input)?.is_some() { self.trial(program, input, limits) } else { Ok(None) }
    }

    pub fn run(
        &self,
        program: &Executable,
        input: &str,
        expected: &str,
        invocation: Invocation,
    ) -> Result<Trial> {
        self.observe(program, input, expected, invocation, |_| ()).map(|(trial, ())| trial)
    }

    /// As [`Self::run`], with a look at the attempt itself.
    pub fn observe<T>(
        &self,
        program: &Executable,
        input: &str,
        expected: &str,
        invocation: Invocation,
        look: impl FnOnce(&Attempt) -> T,
    ) -> Result<(Trial, T)> {
        let permit = self.context.permit()?;
        let answer = if self.is_dialogue() { "" } else { expected };
        let case = self.case(input, answer);
        let attempt = self.test_runner.attempt(&permit, program, case, invocation)?;
        let output = match &attempt.output {
            Some(output) => capture::head(output, LARGEST)?,
            None => attempt.transcript.iter().map(|line| format!("{line}\n")).collect(),
        };
        let errors = attempt.run.as_ref().map(|run| run.errors()).transpose()?.unwrap_or_default();
        let trial = Trial {
            input: input.to_owned(),
            expected: expected.to_owned(),
            output,
            errors,
            signal: attempt.run.as_ref().and_then(|run| run.signal()),
            ruling: attempt.ruling.clone(),
            cpu: attempt.usage().cpu,
        };
        Ok((trial, look(&attempt)))
    }

    pub fn accepts(&self, input: &str, expected: &str, output: &str) -> Result<bool> {
        if self.is_dialogue() {
            return Ok(false);
        }
        let permit = self.context.permit()?;
        let output = capture::holding(output.as_bytes())?;
        let attempt = self.test_runner.check(&permit, self.case(input, expected), output)?;
        Ok(attempt.ruling.verdict == Verdict::Ac)
    }

    /// Limits under which a slow run on a small input does not use up the time for diagnosis.
    pub fn short_limits(&self, program: &Executable, at_least: Duration) -> Limits {
        let mut limits = self.limits;
        let short = program.program.language.allowed_time(Duration::from_millis(200));
        limits.cpu = limits.cpu.min(short.max(at_least));
        limits.wall = limits.cpu * 2;
        limits
    }

    fn case<'c>(&'c self, input: &'c str, answer: &'c str) -> Case<'c> {
        Case {
            input: Data::Bytes(input.as_bytes()),
            answer: Data::Bytes(answer.as_bytes()),
            bounds: &self.programs.problem.bounds,
            test: None,
            feedback: &[],
        }
    }
}
