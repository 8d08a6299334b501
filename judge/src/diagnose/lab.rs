//! Tries programs on inputs that are not among the tests.

use std::time::Duration;

use agon_sandbox::Limits;

use crate::check::Ruling;
use crate::compile::Executable;
use crate::evaluate::batch;
use crate::evaluate::bench::{Attempt, Bench, Case, Data};
use crate::execute::Invocation;
use crate::prepare::Workshop;
use crate::problem::Bound;
use crate::validate::{Validator, Validity};
use crate::{ByteSize, Judge, Result, TestResult, Verdict, capture, parallel};

/// Larger inputs and outputs are left alone: they would not shrink in time.
pub const LARGEST: usize = 8 << 20;

/// What one program did with one input.
#[derive(Clone, Debug)]
pub struct Trial {
    pub input: String,
    /// For an interactive task, the conversation.
    pub expected: String,
    pub output: String,
    pub errors: String,
    pub ruling: Ruling,
    pub cpu: Duration,
}

impl Trial {
    /// A test that ran out of time, which is too slow to run again.
    pub fn unfinished(input: String, expected: String, result: &TestResult) -> Self {
        let (ruling, cpu) = (
            Ruling::failed(result.verdict, result.message.clone()),
            Duration::from_secs_f64(result.cpu_ms / 1000.0),
        );
        Self { input, expected, output: String::new(), errors: String::new(), ruling, cpu }
    }
}

pub struct Lab<'a> {
    pub judge: &'a Judge,
    pub workshop: &'a Workshop<'a>,
    pub bench: &'a Bench<'a>,
    /// The limits that a verdict is given under.
    pub limits: Limits,
    reference: Option<Executable>,
    validator: Option<(Validator<'a>, Vec<Executable>)>,
}

impl<'a> Lab<'a> {
    /// With neither reference nor validator: it can only rerun tests.
    pub fn bare(workshop: &'a Workshop<'a>, bench: &'a Bench<'a>, limits: Limits) -> Self {
        Self { judge: workshop.judge, workshop, bench, limits, reference: None, validator: None }
    }

    pub fn new(workshop: &'a Workshop<'a>, bench: &'a Bench<'a>, limits: Limits) -> Result<Self> {
        let reference =
            || workshop.reference()?.map(|reference| workshop.executable(reference)).transpose();
        let validator = || {
            Validator::of(workshop)?
                .map(|validator| validator.executables().map(|built| (validator, built)))
                .transpose()
        };
        let (reference, validator) = parallel::both(reference, validator);
        Ok(Self {
            reference: reference?,
            validator: validator?,
            ..Self::bare(workshop, bench, limits)
        })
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
        let Some((validator, executables)) = &self.validator else { return Ok(Some(Vec::new())) };
        let _permit = self.judge.gate.shared();
        let problem = self.workshop.problem;
        // The last subtask is the likeliest to allow it.
        let args = &problem.groups[problem.groups.len() - 1].validator_args;
        Ok(
            match validator.check(
                executables,
                &|| Ok(capture::holding(input.as_bytes())?),
                &problem.bounds,
                args,
            )? {
                Validity::Valid(seen) => Some(seen),
                Validity::Invalid(_) => None,
            },
        )
    }

    /// The reference's output, or `None` if it cannot give one in good time, or it is not text.
    pub fn answer(&self, input: &str) -> Result<Option<String>> {
        let Some(reference) = &self.reference else { return Ok(None) };
        let rules = &self.bench.suite.rules;
        let limits = Limits::new(
            reference.language.allowed_time(rules.time_limit),
            rules.memory_limit,
            ByteSize(LARGEST as u64),
        );
        if self.bench.suite.is_dialogue() {
            let trial = self.run(reference, input, "", Invocation::new(limits))?;
            return Ok((trial.ruling.verdict == Verdict::Ac).then_some(trial.output));
        }
        let mut invocation = Invocation::new(limits);
        batch::connect(&mut invocation, rules, || Ok(capture::holding(input.as_bytes())?))?;
        let _permit = self.judge.gate.shared();
        let mut finished = self.judge.execute(reference, invocation)?;
        let output =
            batch::output(&mut finished, rules)?.ok().filter(|_| finished.exit_code() == Some(0));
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
        let _permit = self.judge.gate.shared();
        let answer = if self.bench.suite.is_dialogue() { "" } else { expected };
        let attempt = self.bench.attempt_with(program, self.case(input, answer), invocation)?;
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
            ruling: attempt.ruling.clone(),
            cpu: attempt.usage().cpu,
        };
        Ok((trial, look(&attempt)))
    }

    pub fn accepts(&self, input: &str, expected: &str, output: &str) -> Result<bool> {
        if self.bench.suite.is_dialogue() {
            return Ok(false);
        }
        let _permit = self.judge.gate.shared();
        Ok(self
            .bench
            .check(self.case(input, expected), capture::holding(output.as_bytes())?)?
            .ruling
            .verdict
            == Verdict::Ac)
    }

    /// Limits under which a slow run on a small input does not use up the time for diagnosis.
    pub fn impatient(&self, program: &Executable, at_least: Duration) -> Limits {
        let mut limits = self.limits;
        limits.cpu =
            limits.cpu.min(program.language.allowed_time(Duration::from_millis(200)).max(at_least));
        limits.wall = limits.cpu * 2;
        limits
    }

    fn case<'c>(&'c self, input: &'c str, answer: &'c str) -> Case<'c> {
        Case {
            input: Data::Bytes(input.as_bytes()),
            answer: Data::Bytes(answer.as_bytes()),
            bounds: &self.workshop.problem.bounds,
            test: None,
            feedback: &[],
        }
    }
}
