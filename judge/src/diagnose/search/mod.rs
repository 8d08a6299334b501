//! Looks for the smallest input on which a program fails, among fresh inputs and by
//! shrinking. Its budget is work and not time, so a busy machine finds the same input.

pub mod summary;
pub mod target;
mod tester;

use self::target::Target;
use self::tester::{Candidate, GENERATOR, SEED, Tester};
use super::budget::Work;
use super::generated::{self, Tried};
use super::inputs::Inputs;
use super::second_opinion;
use super::shrink::{self, Depth, Oracle};
use super::structure::{self, Formats};
use super::trial::{Trial, TrialRunner};
use super::variations::Variations;
use crate::engine::run::Executable;
use crate::model::Result;

/// An input of this many tokens can be worked through by hand, and one of `TINY` at a glance.
pub const SMALL: usize = 30;
const TINY: usize = 10;

/// For the whole search, while its best input is small and while it is not.
const MOST_WHEN_SMALL: Work = Work::from_millis(4000);
const MOST: Work = Work::from_millis(10_000);
/// For each part of it, without a gain.
const FOR_FIRST_FRESH: Work = Work::from_millis(1000);
const FOR_ROUGH: Work = Work::from_millis(3000);
const FOR_LAST: Work = Work::from_millis(1200);

pub struct Smallest {
    pub trial: Trial,
    /// Whether shrinking ended with no step left to try.
    pub is_finished: bool,
}

pub struct Search<'a> {
    runner: &'a TrialRunner<'a>,
    tester: Tester<'a>,
    examples: &'a [String],
    formats: &'a Formats<'a>,
    first: &'a str,
    variations: Option<Variations<'a>>,
    next_round: u64,
}

pub fn smallest(runner: &TrialRunner, program: &Executable, failure: &Trial) -> Result<Smallest> {
    let target = Target::new(runner, program, failure.ruling.verdict, failure.cpu);
    let is_new = |found: &Smallest| found.trial.input != failure.input;
    let mut found = search(target, failure)?;
    if is_new(&found) && second_opinion::objects_to(runner, &found.trial)? {
        found = search(Target { needs_second_opinion: true, ..target }, failure)?;
    }
    // The search asks the validators in a quicker way than an import does. Both must agree.
    let is_fair = !is_new(&found) || runner.validate(&found.trial.input)?.is_some();
    Ok(if is_fair { found } else { Smallest { trial: failure.clone(), is_finished: false } })
}

fn search(target: Target, failure: &Trial) -> Result<Smallest> {
    let (runner, first) = (target.runner, &failure.input);
    let tester = Tester::new(target, failure.clone());
    tester.announce_best();
    let examples = &if runner.can_validate() { structure::examples(runner)? } else { Vec::new() };
    let formats = &Formats::learn(examples, first).with_grammar(runner);
    // A longer search begins with inputs that a shorter one has not tried.
    let next_round = u64::from(runner.effort - 1) << 20;
    Search { runner, tester, examples, formats, first, variations: None, next_round }.run()
}

impl Search<'_> {
    fn run(mut self) -> Result<Smallest> {
        // A fresh input that fails is a better start than a large test, which is slow to run.
        if self.tester.size.tokens > 3 * SMALL {
            self.allow(FOR_FIRST_FRESH);
            self.try_fresh()?;
        }
        self.allow(FOR_ROUGH);
        self.shrink(Depth::Rough)?;
        // Shrinking can get stuck, and another start may go further.
        while self.tester.size.tokens > TINY {
            self.allow(if self.tester.size.tokens > SMALL { MOST } else { FOR_FIRST_FRESH });
            if !self.try_fresh()? {
                break;
            }
            self.allow(FOR_ROUGH);
            self.shrink(Depth::Rough)?;
        }
        // Past the budget, only an input that may yet be readable is worth the last steps.
        if self.tester.size.tokens <= 10 * SMALL {
            let last = FOR_LAST * self.runner.effort;
            self.tester.allow(last, self.tester.spent + last);
        } else {
            self.allow(FOR_LAST);
        }
        let is_finished = self.shrink(Depth::Full)?;
        Ok(Smallest { trial: self.tester.best, is_finished })
    }

    fn allow(&mut self, work: Work) {
        let most = if self.tester.size.tokens <= SMALL { MOST_WHEN_SMALL } else { MOST };
        self.tester.allow(work * self.runner.effort, most * self.runner.effort);
    }

    /// Only the validators can tell that an altered input is still a fair one.
    fn shrink(&mut self, depth: Depth) -> Result<bool> {
        let input = self.tester.best.input.clone();
        Ok(self.runner.can_validate()
            && shrink::shrink(&input, self.formats, depth, &mut self.tester)?)
    }

    /// Says whether it found a smaller failure.
    fn try_fresh(&mut self) -> Result<bool> {
        let Self { runner, examples, formats, first, .. } = *self;
        let inputs = &Inputs::new(runner);
        if inputs.is_empty() && !runner.can_validate() {
            return Ok(false);
        }
        let best = self.tester.best.input.clone();
        if self.variations.is_none() && runner.can_validate() {
            self.variations = Some(Variations::new(runner, formats, examples, first)?);
        }
        let candidate = |round: u64| match &self.variations {
            None => Candidate::Generated(inputs, round),
            Some(_) if !inputs.is_empty() && round % 4 < 3 => {
                Candidate::Generated(inputs, round - round / 4)
            }
            Some(variations) => Candidate::Fresh(variations.round(round, &best)),
        };
        let (found, tried) = self.tester.first_better((self.next_round..).map(candidate))?;
        self.next_round += tried as u64;
        if let Some(Candidate::Generated(inputs, round)) = found {
            self.shrink_through_generator(inputs, round)?;
        }
        Ok(found.is_some())
    }

    /// A generator keeps to rules that no cut could, as when a graph must be planar.
    fn shrink_through_generator(&mut self, inputs: &Inputs, round: u64) -> Result<()> {
        if self.tester.size.tokens <= SMALL {
            return Ok(());
        }
        self.allow(FOR_FIRST_FRESH);
        let tester = &mut self.tester;
        generated::shrink(inputs, SEED, round, &mut |input| {
            if !tester.can_go_on() || tester.size.tokens <= TINY {
                return Ok(Tried::OutOfBudget);
            }
            tester.spent += GENERATOR;
            let found = tester.first_better([Candidate::Fresh(input)].into_iter())?.0;
            Ok(if found.is_some() { Tried::Smaller } else { Tried::NoBetter })
        })
    }
}
