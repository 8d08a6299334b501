//! Looks for small inputs on which a program fails, and shrinks them.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use agon_sandbox::Limits;

use super::inputs::Inputs;
use super::lab::{Lab, Trial};
use super::shrink::{self, Oracle, size};
use crate::compile::Executable;
use crate::gate::lock;
use crate::{Result, Verdict, parallel};

/// An input of this many tokens is small enough to stop at.
const BY_HAND: usize = 10;
/// A failing test of this many bytes shrinks sooner than a search would find a better start.
const SMALL_TEST: usize = 2000;
const FIRST_SEARCH: Duration = Duration::from_millis(700);

pub struct Hunt<'a> {
    pub lab: &'a Lab<'a>,
    pub program: &'a Executable,
    /// The way in which it must fail.
    pub verdict: Verdict,
    pub limits: Limits,
    pub deadline: Instant,
}

/// The first item for which `test` gives something, trying as many at once as there are jobs.
pub fn first_where<T: Sync, U: Send>(
    lab: &Lab,
    items: impl Iterator<Item = T>,
    deadline: Instant,
    test: impl Fn(&T) -> Result<Option<U>> + Sync,
) -> Result<Option<U>> {
    let mut items = items.take_while(|_| Instant::now() < deadline);
    let mut batch_size = lab.judge.jobs;
    loop {
        let batch: Vec<_> = items.by_ref().take(batch_size).collect();
        if batch.is_empty() {
            return Ok(None);
        }
        let earliest = Mutex::new(usize::MAX);
        let results = parallel::map(lab.judge.jobs, &batch, |index, item| {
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
        batch_size = (batch_size * 2).min(lab.judge.jobs * 4);
    }
}

impl Hunt<'_> {
    /// The smallest failure found by the deadline, starting from `known` and from fresh inputs.
    pub fn smallest(&self, known: Trial) -> Result<Trial> {
        let inputs = Inputs::new(self.lab);
        let mut rounds = (0..).take_while(|_| !inputs.is_empty());
        let mut search = |until: Instant| {
            first_where(self.lab, &mut rounds, until.min(self.deadline), |&round| {
                inputs.round(1, round)?.map_or(Ok(None), |input| self.failure_on(&input))
            })
        };
        let start = match known.input.len() > SMALL_TEST {
            true => search(Instant::now() + FIRST_SEARCH)?
                .filter(|found| found.input.len() < known.input.len()),
            false => None,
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
        if !self.lab.can_validate() {
            return Ok(trial);
        }
        let mut shrinking = Shrinking { hunt: self, best: trial };
        shrink::shrink(shrinking.best.input.clone(), &mut shrinking)?;
        Ok(shrinking.best)
    }

    pub fn failure_on(&self, input: &str) -> Result<Option<Trial>> {
        if self.lab.validate(input)?.is_none() {
            return Ok(None);
        }
        Ok(self
            .lab
            .trial(self.program, input, self.limits)?
            .filter(|trial| trial.ruling.verdict == self.verdict))
    }
}

struct Shrinking<'h> {
    hunt: &'h Hunt<'h>,
    best: Trial,
}

impl Oracle for Shrinking<'_> {
    fn first_failing(
        &mut self,
        candidates: &mut dyn Iterator<Item = String>,
    ) -> Result<Option<String>> {
        let hunt = self.hunt;
        let found =
            first_where(hunt.lab, candidates, hunt.deadline, |input| hunt.failure_on(input))?;
        Ok(found.map(|trial| {
            self.best = trial;
            self.best.input.clone()
        }))
    }

    fn has_time(&self) -> bool {
        Instant::now() < self.hunt.deadline
    }
}
