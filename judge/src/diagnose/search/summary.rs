//! Says in a few words what a counterexample holds, when it is too large to read.

use super::SMALL;
use crate::diagnose::structure::text::Size;
use crate::diagnose::structure::{DimensionSummary, Structure};
use crate::diagnose::trial::TrialRunner;
use crate::engine::run::{Executable, Invocation};
use crate::model::{Locale, Problem, Result, Verdict, msg};

/// Of a shorter list, a reader sees the length at a glance.
const LONG_LIST: usize = 10;

/// `None` for a small input.
pub fn of(runner: &TrialRunner, program: &Executable, input: &str) -> Result<Option<String>> {
    let locale = runner.context.locale;
    if Size::of(input).tokens <= 2 * SMALL {
        return Ok(None);
    }
    let tokens = grouped(input.split_ascii_whitespace().count(), locale);
    let mut sentences = vec![msg!("summary-size", tokens, lines = input.lines().count())];
    if !runner.can_validate() {
        let Problem { validators, validators_left_out, .. } = runner.programs.problem;
        let is_incomplete = validators.len() + validators_left_out.len() > 0;
        sentences.push(if is_incomplete {
            msg!("summary-incomplete")
        } else {
            msg!("summary-no-tools")
        });
    } else {
        let structure = Structure::of(runner, input)?;
        let dimensions = structure.dimensions();
        let named: Vec<_> =
            dimensions.iter().filter_map(|it| equation(it, it.len, locale)).collect();
        if !named.is_empty() {
            sentences.push(msg!("summary-sizes", sizes = named.join(", ")));
        }
        let longest = dimensions.iter().enumerate().max_by_key(|(_, dimension)| dimension.len);
        if let Some((at, longest)) = longest.filter(|(_, longest)| longest.len >= LONG_LIST)
            && is_accepted(runner, program, structure.resized(at, longest.len - 1))?
        {
            sentences.push(match equation(longest, longest.len - 1, locale) {
                Some(size) => msg!("summary-passes-with", size),
                None => msg!("summary-passes-without", count = grouped(longest.len, locale)),
            });
        }
    }
    Ok(Some(sentences.iter().map(|it| it.text(locale)).collect::<Vec<_>>().join(" ")))
}

/// On the first of the inputs that is valid.
fn is_accepted(runner: &TrialRunner, program: &Executable, inputs: Vec<String>) -> Result<bool> {
    for input in inputs {
        if runner.timed_validation(&input)?.0 {
            let Some(answer) = runner.answer(&input)? else { break };
            let trial = runner.run(program, &input, &answer, Invocation::new(runner.limits))?;
            return Ok(trial.ruling.verdict == Verdict::Ac);
        }
    }
    Ok(false)
}

fn equation(dimension: &DimensionSummary, len: usize, locale: Locale) -> Option<String> {
    Some(format!("{} = {}", dimension.name.as_ref()?, grouped(len, locale)))
}

/// With a mark between the thousands.
fn grouped(number: usize, locale: Locale) -> String {
    let mark = if locale == Locale::El { '.' } else { ',' };
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{}{mark}{:03}", grouped(thousands, locale), number % 1000),
    }
}
