//! Tries programs on inputs that are not among the tests.

use std::time::Duration;

use agon_sandbox::{ByteSize, Limits};

use super::budget::{self, Work};
use crate::engine::check::Ruling;
use crate::engine::prepare::ProblemPrograms;
use crate::engine::run::{self, Executable, Invocation};
use crate::engine::test_runner::{Attempt, Case, Data, TestRunner};
use crate::engine::validate::{Validator, Validity};
use crate::engine::{Context, build, capture, parallel, sources};
use crate::model::checktestdata::{Trace, is_grammar};
use crate::model::problem::is_users_own;
use crate::model::{
    Bound, Counterexample, Fault, Observer, Result, Solution, TestResult, ValidatorArgs, Verdict,
    text,
};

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
            smallest: false,
            can_shrink: false,
            summary: None,
            figures: Vec::new(),
        }
    }
}

pub struct TrialRunner<'a> {
    pub context: &'a Context,
    pub programs: &'a ProblemPrograms<'a>,
    pub test_runner: &'a TestRunner<'a>,
    /// The limits that a verdict is given under.
    pub limits: Limits,
    /// How many times the usual work a search may do.
    pub effort: u32,
    pub observer: Observer<'a>,
    /// False in an exam, where the hidden tests must stay so.
    pub may_use_tests: bool,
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
        Self {
            context,
            programs,
            test_runner,
            limits,
            effort: 1,
            observer: &|_| (),
            may_use_tests: false,
            reference: None,
            validator: None,
        }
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
        self.may_use_tests = true;
        self.reference = reference?;
        // A package's validator that cannot be built here only means that no input is altered.
        let is_own = programs.problem.validators.iter().any(|call| is_users_own(&call.file));
        self.validator = match validator {
            Err(error) if !is_own && error.fault() != Fault::Cancelled => None,
            validator => validator?,
        };
        Ok(())
    }

    /// One of the problem's own solutions, unless it cannot be built here. The student need not
    /// have the language that the coach wrote it in.
    pub fn build_solution(&self, solution: &Solution) -> Result<Option<Executable>> {
        let program = sources::declared_solution(self.context, self.programs.problem, solution);
        match program.and_then(|program| build::compile(self.context, &program)) {
            Ok(built) => Ok(built.ok()),
            Err(error) if error.fault() == Fault::User => Ok(None),
            Err(error) => Err(error),
        }
    }

    pub fn is_dialogue(&self) -> bool {
        self.test_runner.suite.task.is_dialogue()
    }

    pub fn reference(&self) -> Option<&Executable> {
        self.reference.as_ref()
    }

    pub fn can_answer(&self) -> bool {
        self.reference.is_some()
    }

    /// Whether every validator can be run. Only then may an input be altered.
    pub fn can_validate(&self) -> bool {
        self.validator.as_ref().is_some_and(Validator::is_complete)
    }

    pub fn has_grammar(&self) -> bool {
        let validators = &self.programs.problem.validators;
        self.can_validate() && validators.iter().any(|validator| is_grammar(&validator.file))
    }

    /// What the problem's grammar reads in the input, if it allows it.
    pub fn trace(&self, input: &str) -> Option<Trace> {
        self.validator.as_ref()?.trace(input)
    }

    /// A small random input from the problem's grammar, not yet validated.
    pub fn input_of_grammar(
        &self,
        seed: u64,
        reach: i64,
        has_large_values: bool,
    ) -> Option<String> {
        self.validator.as_ref()?.random_input(seed, reach, has_large_values)
    }

    /// The range of values that the input has for each bound, or `None` if it is invalid. Without a
    /// validator every input passes.
    pub fn validate(&self, input: &str) -> Result<Option<Vec<Bound>>> {
        Ok(match self.validity(input, None)? {
            Validity::Valid(seen) => Some(seen.ranges),
            Validity::Invalid(_) => None,
        })
    }

    /// Whether the input is valid, and the processor time that it took to tell.
    pub fn timed_validation(&self, input: &str) -> Result<(bool, Duration)> {
        let Some(validator) = &self.validator else { return Ok((true, Duration::ZERO)) };
        validator.allows(input.as_bytes(), self.validator_args(), self.time_to_validate(input)?)
    }

    pub fn work_of_validation(&self, bytes: usize) -> Result<Work> {
        let programs = self.validator.as_ref().map(Validator::executables).transpose()?;
        let work = |validator: Executable| budget::of_validator(&validator.program.language, bytes);
        let of_grammar = if self.has_grammar() { budget::of_grammar(bytes) } else { Work::ZERO };
        Ok(programs.into_iter().flatten().map(work).sum::<Work>() + of_grammar)
    }

    /// What the validator says against the input, if it is invalid.
    pub fn refusal(&self, input: &str) -> Result<Option<String>> {
        Ok(match self.validity(input, Some(self.time_to_validate(input)?))? {
            Validity::Valid(_) => None,
            Validity::Invalid(reason) => Some(reason),
        })
    }

    /// Some validators never end on an input that they were not written for.
    fn time_to_validate(&self, input: &str) -> Result<Duration> {
        Ok(Duration::from_millis(400) + self.work_of_validation(input.len())? * 10)
    }

    fn validity(&self, input: &str, limit: Option<Duration>) -> Result<Validity> {
        let Some(validator) = &self.validator else {
            return Ok(Validity::Valid(Default::default()));
        };
        let (input, bounds) = (Data::Bytes(input.as_bytes()), &self.programs.problem.bounds);
        validator.check_within(limit, input, bounds, self.validator_args(), None)
    }

    /// The last subtask's, which is the likeliest to allow an input.
    fn validator_args(&self) -> &ValidatorArgs {
        let groups = &self.programs.problem.groups;
        &groups[groups.len() - 1].validator_args
    }

    /// The reference's output, or `None` if it cannot give one in good time, or it is not text.
    pub fn answer(&self, input: &str) -> Result<Option<String>> {
        Ok(self.timed_answer(input, None)?.0)
    }

    /// As [`Self::answer`], with the processor time that it took, and a limit of the caller's own.
    pub fn timed_answer(
        &self,
        input: &str,
        limit: Option<Duration>,
    ) -> Result<(Option<String>, Duration)> {
        let Some(reference) = &self.reference else { return Ok((None, Duration::ZERO)) };
        let rules = &self.test_runner.suite.rules;
        let time = limit.unwrap_or(reference.program.language.allowed_time(rules.time_limit));
        let limits = Limits::new(time, rules.memory_limit, ByteSize(LARGEST as u64));
        if self.is_dialogue() {
            let trial = self.run(reference, input, "", Invocation::new(limits))?;
            return Ok(((trial.ruling.verdict == Verdict::Ac).then_some(trial.output), trial.cpu));
        }
        let mut invocation = Invocation::new(limits);
        invocation.connect_input(rules, || Ok(capture::holding(input.as_bytes())?))?;
        let permit = self.context.permit()?;
        let mut finished = run::execute(&permit, reference, invocation)?;
        let output = finished.output(rules)?.ok().filter(|_| finished.exit_code() == Some(0));
        let output = output.map(|output| capture::text(&output, LARGEST)).transpose()?.flatten();
        Ok((output, finished.outcome.usage.cpu))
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
        if self.timed_validation(input)?.0 { self.trial(program, input, limits) } else { Ok(None) }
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

    /// As [`Self::run`], where `expected` is what the reference printed, which needs no checker.
    pub fn run_against_reference(
        &self,
        program: &Executable,
        input: &str,
        expected: &str,
        limits: Limits,
    ) -> Result<Trial> {
        let invocation = Invocation::new(limits);
        Ok(self.attempt(program, (input, expected), true, invocation, |_| ())?.0)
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
        self.attempt(program, (input, expected), false, invocation, look)
    }

    fn attempt<T>(
        &self,
        program: &Executable,
        (input, expected): (&str, &str),
        answer_passes: bool,
        invocation: Invocation,
        look: impl FnOnce(&Attempt) -> T,
    ) -> Result<(Trial, T)> {
        let permit = self.context.permit()?;
        let answer = if self.is_dialogue() { "" } else { expected };
        let case = Case { answer_passes, ..self.case(input, answer) };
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
            answer_passes: false,
        }
    }
}
