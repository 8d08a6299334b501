//! Looks for small inputs on which a program fails, and shrinks them.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use agon_sandbox::Limits;

use super::inputs::Inputs;
use super::shrink::{self, Candidates, Oracle, size};
use super::trial::{Trial, TrialRunner};
use crate::engine::parallel::{self, lock};
use crate::engine::run::Executable;
use crate::model::{Result, Verdict};

/// An input of this many tokens is small enough to stop at.
const BY_HAND: usize = 10;
/// A failing test of this many bytes shrinks sooner than a search would find a better start.
const SMALL_TEST: usize = 2000;
const FIRST_SEARCH: Duration = Duration::from_millis(700);

pub struct FailureSearch<'a> {
    pub runner: &'a TrialRunner<'a>,
    pub program: &'a Executable,
    /// The way in which it must fail.
    pub verdict: Verdict,
    pub limits: Limits,
    pub deadline: Instant,
}

/// The first item for which `test` gives something, trying as many at once as there are jobs.
pub fn first_where<T: Sync, U: Send>(
    runner: &TrialRunner,
    items: impl Iterator<Item = T>,
    deadline: Instant,
    test: impl Fn(&T) -> Result<Option<U>> + Sync,
) -> Result<Option<U>> {
    let mut items = items.take_while(|_| Instant::now() < deadline);
    let mut batch_size = runner.context.jobs();
    loop {
        let batch: Vec<_> = items.by_ref().take(batch_size).collect();
        if batch.is_empty() {
            return Ok(None);
        }
        let earliest = Mutex::new(usize::MAX);
        let results = parallel::map(runner.context.jobs(), &batch, |index, item| {
            if *lock(&earliest) < index || Instant::now() > deadline {
                return Ok(None);
            }
            Ok(test(item)?.inspect(|_| {
                let mut earliest = lock(&earliest);
                *earliest = index.min(*earliest);
            }))
        })?;
        if let Some(found) = results.into_iter().flatten().next() {
            return Ok(Some(found));
        }
        batch_size = (batch_size * 2).min(runner.context.jobs() * 4);
    }
}

impl FailureSearch<'_> {
    /// The smallest failure found by the deadline, starting from `known` and from fresh inputs.
    pub fn smallest(&self, known: Trial) -> Result<Trial> {
        let inputs = Inputs::new(self.runner);
        let mut rounds = (0..).take_while(|_| !inputs.is_empty());
        let mut search = |until: Instant| {
            first_where(self.runner, &mut rounds, until.min(self.deadline), |&round| {
                inputs.round(1, round)?.map_or(Ok(None), |input| self.failure_on(&input))
            })
        };
        let start = if known.input.len() > SMALL_TEST {
            search(Instant::now() + FIRST_SEARCH)?
                .filter(|found| found.input.len() < known.input.len())
        } else {
            None
        };
        let mut best = self.shrunk(start.unwrap_or(known))?;
        // Shrinking can get stuck, and another start may go further.
        while size(&best.input).0 > BY_HAND
            && let Some(found) = search(self.deadline)?
        {
            best = std::cmp::min_by_key(best, self.shrunk(found)?, |trial| size(&trial.input));
        }
        Ok(best)
    }

    /// Only a validator can tell that an altered input is still a fair one.
    pub fn shrunk(&self, trial: Trial) -> Result<Trial> {
        if !self.runner.can_validate() {
            return Ok(trial);
        }
        let mut shrinking = Shrinking { search: self, best: trial };
        shrink::shrink(shrinking.best.input.clone(), &mut shrinking)?;
        Ok(shrinking.best)
    }

    pub fn failure_on(&self, input: &str) -> Result<Option<Trial>> {
        let trial = self.runner.trial_if_valid(self.program, input, self.limits)?;
        Ok(trial.filter(|trial| trial.ruling.verdict == self.verdict))
    }
}

struct Shrinking<'h> {
    search: &'h FailureSearch<'h>,
    best: Trial,
}

impl Oracle for Shrinking<'_> {
    fn first_failing(&mut self, candidates: Candidates) -> Result<Option<String>> {
        let search = self.search;
        let found = first_where(search.runner, candidates, search.deadline, |input| {
            search.failure_on(input)
        })?;
        Ok(found.map(|trial| {
            self.best = trial;
            self.best.input.clone()
        }))
    }

    fn has_time(&self) -> bool {
        Instant::now() < self.search.deadline
    }
}
