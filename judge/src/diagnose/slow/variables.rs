//! The variables of a failed input, and valid inputs in which one of them is smaller.

use crate::diagnose::budget::{self, Work};
use crate::diagnose::inputs::{Inputs, capped};
use crate::diagnose::structure::Structure;
use crate::diagnose::trial::TrialRunner;
use crate::model::{Bound, Call, Result};

/// A smaller value leaves no room for a table.
const LEAST_VARIED: i64 = 8;
const MOST_VARIED: usize = 4;
const RESIZING_A_BYTE: Work = Work::from_nanos(25);

pub struct Variable {
    pub name: Option<String>,
    /// Its greatest value in the failed input.
    pub value: i64,
    /// Among the problem's bounds, or the input's dimensions.
    index: usize,
}

pub struct Variables<'a> {
    runner: &'a TrialRunner<'a>,
    origin: Origin<'a>,
    failed_bytes: usize,
}

enum Origin<'a> {
    /// The generator is called again. With the values that the validator saw in the failed input.
    Generated(&'a Call, Vec<Bound>),
    /// The failed input is cut down.
    Stored(Structure<'a>),
}

/// The outcome of asking for an input.
#[derive(Default)]
pub struct Made {
    /// A valid input, and the value that the variable really has in it.
    pub input: Option<(String, i64)>,
    pub work: Work,
}

impl<'a> Variables<'a> {
    /// `call` made the `failed` input, unless that is a stored test. `None` where no validator could
    /// vouch for an altered input.
    pub fn of(
        runner: &'a TrialRunner,
        failed: &'a str,
        call: Option<&'a Call>,
    ) -> Result<Option<Self>> {
        if !runner.can_validate() {
            return Ok(None);
        }
        let has_bounds = call.is_some() && !runner.programs.problem.bounds.is_empty();
        let seen = if has_bounds { runner.validate(failed)? } else { None };
        let origin = match call.zip(seen.filter(|seen| !seen.is_empty())) {
            Some((call, seen)) => Origin::Generated(call, seen),
            None => Origin::Stored(Structure::of(runner, failed)?),
        };
        Ok(Some(Self { runner, origin, failed_bytes: failed.len() }))
    }

    pub fn list(&self) -> Vec<Variable> {
        let all: Vec<(Option<String>, i64)> = match &self.origin {
            Origin::Generated(_, seen) => {
                let value = |name: &str| greatest(seen, name).filter(|_| is_own_variable(name));
                let names = self.bounds().iter().map(|bound| &bound.name);
                names.map(|name| (Some(name.clone()), value(name).unwrap_or(0))).collect()
            }
            Origin::Stored(structure) => {
                structure.dimensions().into_iter().map(|one| (one.name, one.len as i64)).collect()
            }
        };
        let all =
            all.into_iter().zip(0..).map(|((name, value), index)| Variable { name, value, index });
        all.filter(|variable| variable.value >= LEAST_VARIED).take(MOST_VARIED).collect()
    }

    /// An input like the failed one, with this variable at most `value`.
    pub fn with(&self, variable: &Variable, value: i64) -> Result<Made> {
        let mut made = Made::default();
        match &self.origin {
            Origin::Generated(call, seen) => {
                let mut bounds = self.bounds_up_to(seen);
                bounds[variable.index] = at_most(&bounds[variable.index], value);
                made.work = self.work_of(0)?;
                if let Some(input) = Inputs::new(self.runner).generate(call, &bounds, 1)? {
                    made.work = self.work_of(input.len())?;
                    let seen = self.runner.validate(&input)?.unwrap_or_default();
                    let reached = greatest(&seen, &bounds[variable.index].name);
                    made.input = reached.filter(|&value| value > 0).map(|value| (input, value));
                }
            }
            Origin::Stored(structure) => {
                let guesses = structure.resized(variable.index, value as usize);
                made.work = RESIZING_A_BYTE * (self.failed_bytes * guesses.len()) as u32;
                for guess in guesses {
                    let (is_valid, cpu) = self.runner.timed_validation(&guess)?;
                    made.work += budget::counted(self.runner.work_of_validation(guess.len())?, cpu);
                    if is_valid {
                        made.input = Some((guess, value));
                        break;
                    }
                }
            }
        }
        Ok(made)
    }

    /// A valid input that [`is_tiny`].
    pub fn tiny(&self) -> Result<Option<String>> {
        let guesses = match &self.origin {
            Origin::Generated(call, _) => {
                let bounds: Vec<_> = self.bounds().iter().map(|bound| at_most(bound, 2)).collect();
                Vec::from_iter(Inputs::new(self.runner).generate(call, &bounds, 1)?)
            }
            Origin::Stored(structure) => {
                let cut = |variable: &Variable| structure.resized(variable.index, 2);
                self.list().first().map(cut).unwrap_or_default()
            }
        };
        for guess in guesses.into_iter().filter(|guess| is_tiny(guess)) {
            if self.runner.validate(&guess)?.is_some() {
                return Ok(Some(guess));
            }
        }
        Ok(None)
    }

    /// Generating an input costs about as much as checking it.
    fn work_of(&self, bytes: usize) -> Result<Work> {
        Ok(self.runner.work_of_validation(bytes)? * 2)
    }

    fn bounds(&self) -> &[Bound] {
        &self.runner.programs.problem.bounds
    }

    /// No variable may grow, or a generator would make up for fewer cases with longer ones.
    fn bounds_up_to(&self, seen: &[Bound]) -> Vec<Bound> {
        let lowered = |bound: &Bound| {
            let seen = greatest(seen, &bound.name).filter(|_| is_own_variable(&bound.name));
            Bound { max: seen.unwrap_or(bound.max).min(bound.max).max(bound.min), ..bound.clone() }
        };
        self.bounds().iter().map(lowered).collect()
    }
}

/// Whether even trying every possibility would be quick. A short input with 10^18 in it is not tiny.
pub fn is_tiny(input: &str) -> bool {
    let is_small = |token: &str| token.parse::<f64>().map_or(token.len() <= 6, |n| n.abs() <= 5.0);
    input.len() <= 60 && input.split_whitespace().all(is_small)
}

/// Not a sum of another, nor hidden from the statement.
fn is_own_variable(name: &str) -> bool {
    !name.starts_with('_') && !name.starts_with("sum_")
}

fn greatest(seen: &[Bound], name: &str) -> Option<i64> {
    seen.iter().filter(|bound| bound.name == name).map(|bound| bound.max).max()
}

fn at_most(bound: &Bound, value: i64) -> Bound {
    capped(bound, (value - bound.min.max(0)).max(0))
}
