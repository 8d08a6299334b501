//! Tries inputs on the failing program, within a budget, and keeps the smallest failure.

use std::collections::HashSet;

use super::SMALL;
use super::target::Target;
use crate::diagnose::budget::{self, Tried, Work};
use crate::diagnose::inputs::Inputs;
use crate::diagnose::shrink::{Candidates, Oracle};
use crate::diagnose::structure::text::Size;
use crate::diagnose::trial::{Trial, TrialRunner};
use crate::model::{Event, Result};

/// Making a candidate is work too, even if it is never run.
const PER_CANDIDATE: Work = Work::from_micros(100);
/// For each byte of the best input: finding its lists, and then cutting it once.
const READING_A_BYTE: Work = Work::from_nanos(80);
const CUTTING_A_BYTE: Work = Work::from_nanos(30);
pub const GENERATOR: Work = Work::from_millis(3);
/// For the generators. It is fixed, so that a search always finds the same input.
pub const SEED: u64 = 1;

pub enum Candidate<'c> {
    /// A change to the best input, and the shrinker's number for it.
    Shrunk(usize, String),
    /// One that only the validators can vouch for.
    Fresh(String),
    /// A round of the problem's generators.
    Generated(&'c Inputs<'c>, u64),
}

pub struct Tester<'a> {
    runner: &'a TrialRunner<'a>,
    target: Target<'a>,
    /// Each later one has this one's verdict.
    pub best: Trial,
    pub size: Size,
    tried: HashSet<blake3::Hash>,
    pub spent: Work,
    /// It stops when it has spent this, which is never more than `most`.
    limit: Work,
    most: Work,
    /// What it may go on for after each step that leaves fewer tokens.
    reward: Work,
}

impl<'a> Tester<'a> {
    pub fn new(target: Target<'a>, failure: Trial) -> Self {
        let runner = target.runner;
        let size = Size::of(&failure.input);
        let [spent, limit, most, reward] = [Work::ZERO; 4];
        let tried = HashSet::new();
        Self { runner, target, best: failure, size, tried, spent, limit, most, reward }
    }

    /// Lets it do this much more work, and as much again after each gain, until it has done `most`.
    pub fn allow(&mut self, work: Work, most: Work) {
        (self.limit, self.most, self.reward) = ((self.spent + work).min(most), most, work);
    }

    /// Takes the first candidate that is smaller than the best and fails as that does.
    pub fn first_better<'c>(
        &mut self,
        candidates: impl Iterator<Item = Candidate<'c>> + Send,
    ) -> Result<(Option<Candidate<'c>>, usize)> {
        let mut in_this_call = HashSet::new();
        let marked = candidates.map(|candidate| {
            let is_new = candidate
                .digest()
                .is_none_or(|digest| !self.tried.contains(&digest) && in_this_call.insert(digest));
            (candidate, is_new)
        });
        let test = |(candidate, is_new): &(Candidate, bool)| {
            let mut work = PER_CANDIDATE;
            if let Candidate::Shrunk(..) = candidate {
                work += CUTTING_A_BYTE * self.size.bytes as u32;
            }
            let found = if *is_new { self.trial(candidate, &mut work)? } else { None };
            Ok(Tried { work, found })
        };
        let allowed = self.limit.saturating_sub(self.spent);
        let tried = budget::try_in_order(self.runner.context.jobs(), marked, allowed, test)?;
        let count = tried.len();
        for ((candidate, _), Tried { work, found }) in tried {
            self.spent += work;
            if let Some(trial) = found {
                // What the other jobs were trying meanwhile is wasted.
                self.spent += work;
                self.take(trial);
                return Ok((Some(candidate), count));
            }
            self.tried.extend(candidate.digest());
        }
        Ok((None, count))
    }

    fn take(&mut self, trial: Trial) {
        let size = Size::of(&trial.input);
        if size.tokens < self.size.tokens {
            self.limit = self.limit.max(self.spent + self.reward).min(self.most);
        }
        (self.best, self.size) = (trial, size);
        self.announce_best();
    }

    pub fn announce_best(&self) {
        let tokens = self.size.tokens;
        let if_small = (tokens <= SMALL).then(|| self.best.clone().into_counterexample());
        (self.runner.observer)(Event::Shrunk { tokens, if_small: if_small.as_ref() });
    }

    fn trial(&self, candidate: &Candidate, work: &mut Work) -> Result<Option<Trial>> {
        let generated;
        let input = match candidate {
            Candidate::Shrunk(_, input) | Candidate::Fresh(input) => Some(input),
            Candidate::Generated(inputs, round) => {
                *work += GENERATOR;
                generated = inputs.round(SEED, *round)?;
                generated.as_ref()
            }
        };
        let smaller = input.filter(|input| Size::of(input) < self.size);
        smaller.map_or(Ok(None), |input| self.target.failure_on(input, work))
    }
}

impl Candidate<'_> {
    fn digest(&self) -> Option<blake3::Hash> {
        match self {
            Self::Shrunk(_, input) | Self::Fresh(input) => Some(blake3::hash(input.as_bytes())),
            Self::Generated(..) => None,
        }
    }
}

impl Oracle for Tester<'_> {
    fn first_failing(&mut self, candidates: Candidates) -> Result<Option<(usize, String)>> {
        self.spent += READING_A_BYTE * self.size.bytes as u32;
        let shrunk = candidates.map(|(number, input)| Candidate::Shrunk(number, input));
        Ok(match self.first_better(shrunk)?.0 {
            Some(Candidate::Shrunk(number, input)) => Some((number, input)),
            _ => None,
        })
    }

    fn can_go_on(&self) -> bool {
        self.spent < self.limit
    }
}
