//! Tries saved inputs, small tests and fresh inputs until one fails, and counts them and their time.

use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use crate::diagnose::budget;
use crate::diagnose::inputs::Inputs;
use crate::diagnose::second_opinion;
use crate::diagnose::stored_tests::smaller_tests;
use crate::diagnose::structure::{self, Formats};
use crate::diagnose::trial::{Trial, TrialRunner};
use crate::diagnose::variations::Variations;
use crate::engine::parallel::lock;
use crate::engine::run::{Executable, Invocation};
use crate::model::{Error, Event, Result, Test, Verdict, msg};

/// With no usable input in this many rounds, the generator or the reference is broken.
const ROUNDS_FOR_FIRST_INPUT: u64 = 64;
/// Larger tests are for `submit` to run.
const LARGEST_TEST: u64 = 64 << 10;

pub struct Hunt<'a> {
    runner: &'a TrialRunner<'a>,
    student: &'a Executable,
    seed: u64,
    most_tries: usize,
    most_time: Duration,
    inputs: Inputs<'a>,
    tries: AtomicUsize,
    time: Mutex<Duration>,
}

impl<'a> Hunt<'a> {
    pub fn new(
        runner: &'a TrialRunner<'a>,
        student: &'a Executable,
        (seed, most_tries, most_time): (u64, usize, Duration),
    ) -> Result<Self> {
        let inputs = Inputs::new(runner);
        // Building the first generator is not part of the search's time.
        inputs.round(seed, 0)?;
        Ok(Self {
            runner,
            student,
            seed,
            most_tries,
            most_time,
            inputs,
            tries: 0.into(),
            time: Mutex::default(),
        })
    }

    pub fn among_saved(&self, saved: &[String]) -> Result<Option<Trial>> {
        let saved = saved.iter().filter(|_| self.runner.can_validate());
        self.first(saved, |input| self.failure_on(input))
    }

    pub fn among_tests_and_fresh(&self, rounds: usize) -> Result<Option<Trial>> {
        let Self { runner, seed, most_tries, .. } = *self;
        let tests = smaller_tests(runner, LARGEST_TEST).into_iter();
        let in_tests = self.first(tests.take(most_tries), |test| self.failure_on_test(test))?;
        // Whoever brings a generator wants to see what that one finds.
        if in_tests.is_some() && !self.inputs.are_users_own() {
            return Ok(in_tests);
        }
        let before = self.tries.load(Relaxed);
        let has_input = || self.tries.load(Relaxed) > before;
        let rounds = 0..rounds.min(most_tries.saturating_sub(before)) as u64;
        let needs_input = !rounds.is_empty();
        let rounds = rounds.take_while(|&round| round < ROUNDS_FOR_FIRST_INPUT || has_input());
        let found = if self.inputs.is_empty() {
            self.among_variations(rounds)?
        } else {
            let generate = |&round: &u64| self.inputs.round(seed, round);
            self.first(rounds, |round| {
                generate(round)?.map_or(Ok(None), |it| self.failure_on(&it))
            })?
        };
        if needs_input && !has_input() && !self.inputs.is_empty() {
            return Err(self.inputs.why_no_input(seed));
        }
        Ok(found.or(in_tests))
    }

    fn among_variations(&self, rounds: impl Iterator<Item = u64> + Send) -> Result<Option<Trial>> {
        let examples = structure::examples(self.runner)?;
        let Some((largest, others)) = examples.split_last() else { return Ok(None) };
        let formats = Formats::learn(others, largest).with_grammar(self.runner);
        let variations = Variations::new(self.runner, &formats, others, largest)?;
        self.first(rounds, |round| {
            let input = variations.round((self.seed << 24).wrapping_add(*round), largest);
            // Many of these are not valid, and no program should be left to hang on one.
            let is_valid = self.runner.timed_validation(&input)?.0;
            let failure = if is_valid { self.failure_on(&input)? } else { None };
            second_opinion::unless_disputed(self.runner, failure)
        })
    }

    fn first<T: Send>(
        &self,
        items: impl Iterator<Item = T> + Send,
        test: impl Fn(&T) -> Result<Option<Trial>> + Sync,
    ) -> Result<Option<Trial>> {
        let started = Instant::now();
        let left = self.most_time.saturating_sub(*lock(&self.time));
        let items = items.take_while(|_| started.elapsed() < left);
        let found = budget::first_found(self.runner.context.jobs(), items, test);
        *lock(&self.time) += started.elapsed();
        found
    }

    fn failure_on(&self, input: &str) -> Result<Option<Trial>> {
        let trial = self.runner.trial(self.student, input, self.runner.limits)?;
        let Some(trial) = trial.filter(|trial| self.fails(trial)) else { return Ok(None) };
        // Only a failure needs the validator's word that the input was fair.
        if self.runner.validate(input)?.is_none() {
            return Ok(None);
        } else if trial.ruling.verdict == Verdict::Je {
            return Err(Error::judge(msg!("stress-checker-failed", reason = trial.ruling.message)));
        }
        Ok(Some(trial))
    }

    fn failure_on_test(&self, test: &Test) -> Result<Option<Trial>> {
        let store = self.runner.context.store();
        let (input, answer) = (store.read_text(&test.input)?, store.read_text(&test.answer)?);
        let invocation = Invocation::new(self.runner.limits);
        let trial = self.runner.run(self.student, &input, &answer, invocation)?;
        Ok(Some(trial).filter(|trial| self.fails(trial) && trial.ruling.verdict != Verdict::Je))
    }

    /// Counts the try too.
    fn fails(&self, trial: &Trial) -> bool {
        let done = self.tries.fetch_add(1, Relaxed) + 1;
        (self.runner.observer)(Event::Tried { done, total: self.most_tries });
        trial.ruling.verdict != Verdict::Ac
    }

    /// The inputs that were tried, and the seconds that it took.
    pub fn tally(&self) -> Result<(usize, f64)> {
        match self.tries.load(Relaxed) {
            0 => Err(Error::user(msg!("stress-barren"))),
            tries => Ok((tries, lock(&self.time).as_millis() as f64 / 1000.0)),
        }
    }
}
