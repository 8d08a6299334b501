//! Shrinks a failing input: drops the items of its lists, and lowers its numbers. The caller says
//! which candidates are valid and still fail.

mod lists;
#[cfg(test)]
mod tests;
mod values;

use super::structure::Formats;
use super::structure::text::{Size, Text};
use crate::model::Result;

/// Each has a number by which its maker knows it.
pub type Candidates<'c> = &'c mut (dyn Iterator<Item = (usize, String)> + Send);

pub trait Oracle {
    /// The first of the candidates that is valid and fails as the original does. It may stop early.
    fn first_failing(&mut self, candidates: Candidates) -> Result<Option<(usize, String)>>;
    fn can_go_on(&self) -> bool;
}

#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    /// Only the steps that are likely to leave fewer tokens.
    Rough,
    /// Also those that make single numbers easier to work with.
    Full,
}

/// Every step makes the input's [`Size`] less, so shrinking ends. Says whether it ended because no
/// item could be dropped and no number lowered.
pub fn shrink(
    input: &str,
    formats: &Formats,
    depth: Depth,
    oracle: &mut dyn Oracle,
) -> Result<bool> {
    let mut shrinker = Shrinker { best: input.to_owned(), formats, format: 0, oracle };
    while shrinker.oracle.can_go_on() {
        let before = Size::of(&shrinker.best);
        let mut has_tried_every_item = true;
        for format in 0..formats.count() {
            shrinker.format = format;
            has_tried_every_item &= lists::cut(&mut shrinker)?;
            values::lower_together(&mut shrinker)?;
        }
        if depth == Depth::Full && Size::of(&shrinker.best).tokens == before.tokens {
            shrinker.format = 0;
            values::lower_each(&mut shrinker)?;
        }
        if Size::of(&shrinker.best) == before {
            return Ok(has_tried_every_item && shrinker.oracle.can_go_on());
        }
    }
    Ok(false)
}

struct Shrinker<'s> {
    best: String,
    formats: &'s Formats<'s>,
    /// Which of them is in use.
    format: usize,
    oracle: &'s mut dyn Oracle,
}

impl Shrinker<'_> {
    /// Takes the first candidate that is smaller and still fails, and gives its number.
    fn offer<'t>(
        &mut self,
        candidates: impl Iterator<Item = (usize, Text<'t>)> + Send,
    ) -> Result<Option<usize>> {
        if !self.oracle.can_go_on() {
            return Ok(None);
        }
        let limit = Size::of(&self.best);
        let rendered = candidates.map(|(number, text)| (number, text.render()));
        let mut smaller = rendered.filter(|(_, input)| Size::of(input) < limit);
        let Some((number, input)) = self.oracle.first_failing(&mut smaller)? else {
            return Ok(None);
        };
        self.best = input;
        Ok(Some(number))
    }
}
