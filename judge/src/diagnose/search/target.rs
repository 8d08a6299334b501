//! The failure that is looked for, and whether one input shows it.

use std::time::Duration;

use agon_sandbox::Limits;

use crate::diagnose::budget::{self, Tried, Work};
use crate::diagnose::second_opinion;
use crate::diagnose::trial::{Trial, TrialRunner};
use crate::engine::run::{Executable, Invocation};
use crate::model::{Result, Test, Verdict};

/// On an input this short, a program that is not given what it expects soon ends or is stopped.
const SHORT_INPUT: usize = 4 << 10;

#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub runner: &'a TrialRunner<'a>,
    pub program: &'a Executable,
    pub limits: Limits,
    pub verdict: Verdict,
    /// Whether another accepted solution must pass each input too.
    pub needs_second_opinion: bool,
}

impl<'a> Target<'a> {
    /// `cpu` is what the program took on the input that it failed.
    pub fn new(
        runner: &'a TrialRunner<'a>,
        program: &'a Executable,
        verdict: Verdict,
        cpu: Duration,
    ) -> Self {
        let limits = runner.short_limits(program, cpu * 2);
        Self { runner, program, limits, verdict, needs_second_opinion: false }
    }

    /// The trial, if the validators allow the input and the program fails on it. Adds to `work`.
    pub fn failure_on(&self, input: &str, work: &mut Work) -> Result<Option<Trial>> {
        let Self { runner, program, .. } = *self;
        let Some(reference) = runner.reference() else { return Ok(None) };
        let both_runs = budget::estimate(&reference.program.language, input.len())
            + budget::estimate(&program.program.language, input.len());
        let validation = runner.work_of_validation(input.len())?;
        // Most inputs pass, and only one that fails needs a slow validator's word.
        let validates_last =
            validation > both_runs && input.len() <= SHORT_INPUT && !runner.is_dialogue();
        let is_valid = |work: &mut Work| {
            let (is_valid, cpu) = runner.timed_validation(input)?;
            *work += budget::counted(validation, cpu);
            Result::Ok(is_valid)
        };
        let answer = |limit: Option<Duration>, work: &mut Work| {
            let (answer, cpu) = runner.timed_answer(input, limit)?;
            *work += budget::of_run(&reference.program.language, input.len(), cpu);
            Result::Ok(answer)
        };

        let early =
            if validates_last { answer(Some(validation * 2 + both_runs * 4), work)? } else { None };
        let is_checked = early.is_none();
        let expected = match early {
            None if is_valid(work)? => answer(None, work)?,
            early => early,
        };
        let Some(expected) = expected else { return Ok(None) };
        let trial = runner.run_against_reference(program, input, &expected, self.limits)?;
        *work += self.work_of(&trial);
        let fails = trial.ruling.verdict == self.verdict && (is_checked || is_valid(work)?);
        if fails && self.needs_second_opinion {
            *work += both_runs;
            return second_opinion::unless_disputed(runner, Some(trial));
        }
        Ok(fails.then_some(trial))
    }

    /// The first of the tests on which it fails, within this much work.
    pub fn first_failing_test(&self, tests: Vec<&Test>, allowed: Work) -> Result<Option<Trial>> {
        let store = self.runner.context.store();
        let test = |test: &&Test| {
            let (input, answer) = (store.read_text(&test.input)?, store.read_text(&test.answer)?);
            let invocation = Invocation::new(self.limits);
            let trial = self.runner.run(self.program, &input, &answer, invocation)?;
            let work = self.work_of(&trial);
            Ok(Tried { work, found: Some(trial).filter(|it| it.ruling.verdict == self.verdict) })
        };
        let jobs = self.runner.context.jobs();
        let mut tried = budget::try_in_order(jobs, tests.into_iter(), allowed, test)?;
        Ok(tried.pop().and_then(|(_, tried)| tried.found))
    }

    fn work_of(&self, trial: &Trial) -> Work {
        let bytes = trial.input.len();
        let is_checked = trial.output != trial.expected || self.runner.is_dialogue();
        let tools = self.runner.test_runner.suite.task.programs().filter(|_| is_checked);
        let of_tools: Work =
            tools.map(|tool| budget::estimate(&tool.program.language, bytes)).sum();
        budget::of_run(&self.program.program.language, bytes, trial.cpu) + of_tools
    }
}
