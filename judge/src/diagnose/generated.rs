//! Shrinks a failing input through the generator that made it: first the numbers in its arguments
//! and its bounds, and then the values that it drew.

use std::collections::HashSet;

use super::choices::{self, Choice, Replay, Replayed};
use super::inputs::{Generated, Inputs, Recipe, capped};
use crate::model::{Bound, Result};

/// Many runs give nothing new to try, so the caller's budget alone would not end them.
const MOST_RUNS: usize = 600;
/// What a run counts as if it has to be stopped at a limit.
const RUNS_PER_STOP: usize = 200;
/// Other arguments give other random values, so each is tried with several seeds.
const SEEDS: u64 = 4;

/// What became of an input that was offered.
pub enum Tried {
    /// It is valid, it fails, and it is the new best.
    Smaller,
    NoBetter,
    OutOfBudget,
}

/// Offers ever simpler inputs than that of this round, until none helps or the budget ends. They are
/// not validated, and there are none unless the problem's validators can all be run.
pub fn shrink(
    inputs: &Inputs,
    seed: u64,
    round: u64,
    try_input: &mut dyn FnMut(String) -> Result<Tried>,
) -> Result<()> {
    if !inputs.may_alter_calls() {
        return Ok(());
    }
    let Some((recipe, input)) = inputs.round_with_recipe(seed, round)? else { return Ok(()) };
    let tokens = input.split_ascii_whitespace().count();
    let seen = HashSet::from([blake3::hash(input.as_bytes())]);
    let mut shrinker = Shrinker { inputs, try_input, recipe, tokens, seen, runs_left: MOST_RUNS };
    while shrinker.lower_an_argument()? || shrinker.lower_a_bound()? {}
    if !shrinker.can_go_on() {
        return Ok(());
    }
    let recorded = inputs.run(&shrinker.recipe, Some("record"))?;
    if recorded.input.is_none() || recorded.choices.is_empty() {
        return Ok(());
    }
    let bounds = &shrinker.recipe.bounds;
    choices::simplify(after_bounds(bounds, recorded.choices), bounds.len(), &mut shrinker)
}

/// A name that starts with `_` is a constant of the problem.
fn is_constant(bound: &Bound) -> bool {
    bound.name.starts_with('_')
}

/// Many generators take a count straight from a bound, so each upper end counts as a choice.
fn after_bounds(bounds: &[Bound], drawn: Vec<Choice>) -> Vec<Choice> {
    let choice = |bound: &Bound| {
        let simplest = if is_constant(bound) { bound.max } else { capped(bound, 0).max };
        Choice { value: bound.max.into(), simplest: simplest.into() }
    };
    bounds.iter().map(choice).chain(drawn).collect()
}

struct Shrinker<'s> {
    inputs: &'s Inputs<'s>,
    try_input: &'s mut dyn FnMut(String) -> Result<Tried>,
    recipe: Recipe<'s>,
    /// Of the best input so far.
    tokens: usize,
    seen: HashSet<blake3::Hash>,
    runs_left: usize,
}

impl<'s> Shrinker<'s> {
    /// Whether it helped.
    fn lower_an_argument(&mut self) -> Result<bool> {
        for number in self.recipe.arguments.numbers().into_iter().rev() {
            let mut lower = vec![1, 2, 3, number / 4, number / 2, number.saturating_sub(1)];
            lower.retain(|new| (1..number).contains(new));
            lower.sort_unstable();
            lower.dedup();
            for new in lower {
                let arguments =
                    self.recipe.arguments.changed(|n| if n == number { new } else { n });
                if self.try_seeds(Recipe { arguments, ..self.recipe.clone() })? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Whether it helped.
    fn lower_a_bound(&mut self) -> Result<bool> {
        for (at, bound) in self.recipe.bounds.clone().iter().enumerate() {
            let reach = bound.max - capped(bound, 0).max;
            let mut reaches = vec![0, reach / 4, reach / 2];
            reaches.retain(|&new| new < reach && !is_constant(bound));
            reaches.dedup();
            for new in reaches {
                let mut recipe = self.recipe.clone();
                recipe.bounds[at] = capped(bound, new);
                if self.try_seeds(recipe)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    fn try_seeds(&mut self, mut recipe: Recipe<'s>) -> Result<bool> {
        for _ in 0..SEEDS {
            if !self.can_go_on() {
                break;
            }
            let Some(input) = self.run(&recipe, None)?.input else { break };
            if self.offer(input)? {
                self.recipe = recipe;
                return Ok(true);
            }
            recipe.seed = recipe.seed.wrapping_add(1);
        }
        Ok(false)
    }

    fn run(&mut self, recipe: &Recipe, choices: Option<&str>) -> Result<Generated> {
        let generated = self.inputs.run(recipe, choices)?;
        let cost = if generated.was_stopped { RUNS_PER_STOP } else { 1 };
        self.runs_left = self.runs_left.saturating_sub(cost);
        Ok(generated)
    }

    /// Whether it is the new best.
    fn offer(&mut self, input: String) -> Result<bool> {
        let tokens = input.split_ascii_whitespace().count();
        if tokens > self.tokens || !self.seen.insert(blake3::hash(input.as_bytes())) {
            return Ok(false);
        }
        let tried = (self.try_input)(input)?;
        match tried {
            Tried::Smaller => self.tokens = tokens,
            Tried::NoBetter => {}
            Tried::OutOfBudget => self.runs_left = 0,
        }
        Ok(matches!(tried, Tried::Smaller))
    }
}

impl Replay for Shrinker<'_> {
    fn replay(&mut self, values: &[i128]) -> Result<Replayed> {
        let mut recipe = self.recipe.clone();
        let (ends, values) = values.split_at(recipe.bounds.len());
        for (bound, &end) in recipe.bounds.iter_mut().zip(ends) {
            bound.max = end.clamp(bound.min.into(), bound.max.into()) as i64;
        }
        let generated = self.run(&recipe, Some(&choices::replaying(values)))?;
        let Some(input) = generated.input else { return Ok(Replayed::NoBetter(None)) };
        let choices = after_bounds(&recipe.bounds, generated.choices);
        let drawn = Some(choices.len());
        Ok(if self.offer(input)? { Replayed::Better(choices) } else { Replayed::NoBetter(drawn) })
    }

    fn can_go_on(&self) -> bool {
        self.runs_left > 0
    }
}
