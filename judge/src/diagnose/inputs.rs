//! Fresh inputs from a problem's own generators, called with shrunken bounds, lower numbers in
//! their arguments, and new seeds.

use std::time::Duration;

use agon_sandbox::ByteSize;

use super::arguments::Arguments;
use super::choices::{self, Choice};
use super::trial::{LARGEST, TrialRunner};
use crate::engine::capture;
use crate::engine::prepare::answers;
use crate::engine::run::{self, Invocation};
use crate::model::problem::is_users_own;
use crate::model::{Bound, Call, Error, Result, Test, msg};

/// A bound above this holds values rather than a number of items.
const LARGEST_COUNT: i64 = 10_000_000;
/// How many cases an input may have: more find a fault sooner, and are quickly dropped again.
const CASES: i64 = 24;
/// How far above its least value a bound may go, from one round to the next.
const REACHES: [i64; 9] = [2, 4, 3, 7, 5, 12, 24, 70, 300];

/// A generator may take an added seed for a size, so it is kept below this.
const ADDED_SEEDS: u64 = 10_000;

/// All that decides which input a generator writes.
#[derive(Clone)]
pub struct Recipe<'a> {
    pub call: &'a Call,
    pub arguments: Arguments,
    pub bounds: Vec<Bound>,
    pub seed: u64,
    /// Whether the seed follows the arguments, for a generator that seeds itself from those.
    pub adds_seed: bool,
}

pub struct Generated {
    /// `None` where the generator fails, as it may when no input fits the bounds.
    pub input: Option<String>,
    /// What it drew, if it was asked and uses the kit.
    pub choices: Vec<Choice>,
    /// Whether it ran into a limit.
    pub was_stopped: bool,
}

impl<'a> Recipe<'a> {
    fn new(call: &'a Call, bounds: Vec<Bound>, seed: u64) -> Self {
        let arguments = Arguments::new(call.args.clone(), call.seed_at);
        Self { call, arguments, bounds, seed, adds_seed: false }
    }

    fn args(&self) -> Vec<String> {
        let call = Call { args: self.arguments.words().to_vec(), ..self.call.clone() };
        let mut args = call.seeded(self.seed);
        args.extend(self.adds_seed.then(|| (self.seed % ADDED_SEEDS).to_string()));
        args
    }
}

pub struct Inputs<'a> {
    runner: &'a TrialRunner<'a>,
    calls: Vec<&'a Call>,
}

impl<'a> Inputs<'a> {
    pub fn new(runner: &'a TrialRunner<'a>) -> Self {
        let mut calls: Vec<&Call> = Vec::new();
        for call in runner.programs.problem.generator_calls() {
            if !calls
                .iter()
                .any(|known| known.file == call.file && known.seeded(0) == call.seeded(0))
            {
                calls.push(call);
            }
        }
        Self { runner, calls }
    }

    pub fn are_users_own(&self) -> bool {
        self.calls.iter().any(|call| is_users_own(&call.file))
    }

    pub fn is_empty(&self) -> bool {
        self.calls.is_empty()
    }

    /// The input of one round, not yet validated. Every other round keeps large values, and shrinks
    /// only the counts.
    pub fn round(&self, seed: u64, round: u64) -> Result<Option<String>> {
        Ok(self.round_with_recipe(seed, round)?.map(|(_, input)| input))
    }

    pub fn round_with_recipe(&self, seed: u64, round: u64) -> Result<Option<(Recipe<'a>, String)>> {
        if self.is_empty() {
            return Ok(None);
        }
        let mut recipe = self.recipe(seed, round);
        let mut generated = self.run(&recipe, None)?;
        // It may refuse an argument that it does not know.
        if generated.input.is_none() && recipe.adds_seed {
            recipe.adds_seed = false;
            generated = self.run(&recipe, None)?;
        }
        Ok(generated.input.map(|input| (recipe, input)))
    }

    /// A call that the author did not write may give an illegal input, which only the validators can
    /// tell.
    pub fn may_alter_calls(&self) -> bool {
        self.runner.can_validate()
    }

    fn recipe(&self, seed: u64, round: u64) -> Recipe<'a> {
        let call = self.calls[(round / 2) as usize % self.calls.len()];
        let lap = (round / 2) as usize / self.calls.len();
        // The lap shifts the pairing, so that every call meets every reach.
        let reach = REACHES[(lap + (round / 2) as usize % self.calls.len().min(3)) % REACHES.len()];
        let shrunken = |(position, bound): (usize, &Bound)| match bound.name.as_str() {
            name if name.starts_with('_') => bound.clone(),
            name if name.starts_with("sum_") => capped(bound, reach * CASES),
            _ if bound.max > LARGEST_COUNT && round % 2 == 1 => bound.clone(),
            _ if bound.max > LARGEST_COUNT => capped(bound, reach * 2 + 1),
            _ if position == 0 && lap.is_multiple_of(2) => capped(bound, CASES),
            _ => capped(bound, reach),
        };
        let bounds: Vec<_> =
            self.runner.programs.problem.bounds.iter().enumerate().map(shrunken).collect();
        let mut recipe = Recipe::new(call, bounds, seed.wrapping_add(round));
        // A generator that follows the bounds may need its arguments as they are.
        if self.may_alter_calls() && (recipe.bounds.is_empty() || lap % 4 != 3) {
            let largest = if round % 2 == 1 { LARGEST_COUNT as u64 } else { u64::MAX };
            let lowered = recipe.arguments.lowered(reach as u64, largest, recipe.seed);
            recipe.adds_seed =
                call.seed_at.is_none() && (recipe.bounds.is_empty() || lowered != recipe.arguments);
            recipe.arguments = lowered;
        }
        recipe
    }

    /// What to tell the user when no round gave an input and an answer.
    pub fn why_no_input(&self, seed: u64) -> Error {
        let programs = self.runner.programs;
        let call = self.calls[0];
        let attempt = || {
            let seeded = Call::new(call.file.clone(), call.seeded(seed));
            let input = programs.generate(&seeded, &programs.problem.bounds)?;
            let test = Test::unanswered(call.to_string(), 0, input);
            let answer = |reference| answers::run_reference(programs, reference, &test);
            programs.reference()?.map(answer).transpose()
        };
        let no_input = || Error::user(msg!("stress-barren")).note(msg!("stress-text-only"));
        attempt().err().unwrap_or_else(no_input)
    }

    /// `None` where the generator fails, as it may when no input fits the bounds.
    pub fn generate(&self, call: &Call, bounds: &[Bound], seed: u64) -> Result<Option<String>> {
        Ok(self.run(&Recipe::new(call, bounds.to_vec(), seed), None)?.input)
    }

    /// `choices` is for the kit's `AGON_CHOICES`.
    pub fn run(&self, recipe: &Recipe, choices: Option<&str>) -> Result<Generated> {
        let TrialRunner { context, programs, .. } = *self.runner;
        let Recipe { call, bounds, seed, .. } = recipe;
        let executable = programs.executable(&programs.tool(call)?)?;
        let mut invocation = Invocation::for_tool(context.locale, &recipe.args(), bounds)?;
        invocation.env.extend(choices.map(|text| ("AGON_CHOICES".to_owned(), text.to_owned())));
        invocation.env.push(("AGON_SEED".to_owned(), seed.to_string()));
        invocation.limits.cpu = executable.program.language.allowed_time(Duration::from_secs(1));
        invocation.limits.wall = invocation.limits.cpu * 2;
        invocation.limits.output = ByteSize(LARGEST as u64);
        let permit = context.permit()?;
        let finished = run::execute(&permit, &executable, invocation)?;
        let has_ended_well = finished.exit_code() == Some(0);
        let errors = choices.map(|_| capture::head(&finished.stderr, LARGEST)).transpose()?;
        Ok(Generated {
            input: if has_ended_well { capture::text(&finished.stdout, LARGEST)? } else { None },
            choices: choices::recorded(&errors.unwrap_or_default()),
            was_stopped: finished.outcome.exceeded.is_some(),
        })
    }
}

/// The part of a bound that lies within `reach` of its value nearest to zero.
pub fn capped(bound: &Bound, reach: i64) -> Bound {
    let centre = 0.clamp(bound.min, bound.max);
    Bound {
        name: bound.name.clone(),
        min: bound.min.max(centre.saturating_sub(reach)),
        max: bound.max.min(centre.saturating_add(reach)),
    }
}
