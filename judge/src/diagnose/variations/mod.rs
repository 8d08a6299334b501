//! Small random inputs for a problem that has no generator: a few items of one of its tests, often
//! with new values. Only a validator can tell which of them are fair.

mod columns;
mod redraw;

use std::collections::HashSet;

use fastrand::Rng;

use self::columns::Columns;
use super::budget::Work;
use super::structure::text::Text;
use super::structure::{Formats, stated};
use super::trial::TrialRunner;
use crate::engine::parallel;
use crate::model::Result;

/// A test is first cut to this many items in each list, so that each variation is quick to make.
const ITEMS_IN_SOURCE: usize = 30;
/// The most items in a list, from one round to the next.
const REACHES: [usize; 10] = [3, 4, 2, 5, 6, 4, 8, 3, 12, 24];
/// A validator is asked for the ranges of this many columns, if it is this quick.
const MOST_ASKED: usize = 16;
const QUICK_VALIDATION: Work = Work::from_millis(10);
const MOST_CUTS: usize = 24;
const SMALL_INPUT: usize = 64 << 10;

pub struct Variations<'f> {
    runner: &'f TrialRunner<'f>,
    formats: &'f Formats<'f>,
    /// Pieces of the failing input.
    failing: Vec<String>,
    others: Vec<String>,
    columns: Columns,
}

impl<'f> Variations<'f> {
    pub fn new(
        runner: &'f TrialRunner<'f>,
        formats: &'f Formats<'f>,
        examples: &[String],
        failing: &str,
    ) -> Result<Self> {
        let piece = |seed: usize, input: &&str| {
            let rng = &mut Rng::with_seed(seed as u64);
            Ok(some_items(formats, Text::parse(input), rng, |_| ITEMS_IN_SOURCE).render())
        };
        let copies = if failing.len() <= SMALL_INPUT { 6 } else { 2 };
        let inputs =
            examples.iter().map(String::as_str).chain(std::iter::repeat_n(failing, copies));
        let mut others = parallel::map(runner.context.jobs(), &Vec::from_iter(inputs), piece)?;
        let failing = others.split_off(examples.len());
        let models = (examples.iter().zip(&others))
            .map(|(whole, piece)| if whole.len() <= SMALL_INPUT { whole } else { piece })
            .chain(&failing);
        let mut columns = Columns::default();
        let mut asked = HashSet::new();
        let asks = runner.work_of_validation(0)? < QUICK_VALIDATION;
        for text in models.map(|input| Text::parse(input)) {
            let layout = formats.layout(0, &text).unwrap_or_default();
            for value in layout.values.iter().filter(|value| !value.is_reference) {
                let is_new = asks && text.int(value.spot).is_some() && asked.insert(value.column);
                if is_new && asked.len() <= MOST_ASKED {
                    let stated = stated::ask(runner, &text, value.spot)?;
                    columns.0.entry(value.column).or_default().stated = stated.map(|it| it.range);
                }
            }
            columns.learn(&text, &layout);
        }
        Ok(Self { runner, formats, failing, others, columns })
    }

    /// The same round always gives the same input. `best` is the smallest that is known to fail.
    pub fn round(&self, round: u64, best: &str) -> String {
        let rng = &mut Rng::with_seed(round);
        let reach = REACHES[round as usize % REACHES.len()];
        if rng.u8(..4) == 0
            && let Some(input) = self.runner.input_of_grammar(round, reach as i64, rng.u8(..4) == 0)
        {
            return input;
        }
        let source = match rng.u8(..5) {
            0 if best.len() <= 2000 => Some(best),
            0..=2 => rng.choice(&self.failing).map(String::as_str),
            _ => rng.choice(&self.others).map(String::as_str),
        };
        let source = Text::parse(source.unwrap_or(&self.failing[0]));
        // The larger of two, since a single item rarely shows a fault.
        let items = |rng: &mut Rng| rng.usize(1..=reach).max(rng.usize(1..=reach));
        let mut text = some_items(self.formats, source, rng, items);
        if let Some(layout) = self.formats.layout(0, &text) {
            redraw::redraw(&mut text, &layout, &self.columns, rng);
        }
        text.render()
    }
}

/// Cuts each list to as many items as `items` says, the heaviest list first.
fn some_items<'t>(
    formats: &Formats,
    mut text: Text<'t>,
    rng: &mut Rng,
    items: impl Fn(&mut Rng) -> usize,
) -> Text<'t> {
    let wanted: Vec<_> = (0..MOST_CUTS).map(|_| items(rng)).collect();
    for _ in 0..MOST_CUTS {
        let layout = formats.layout(0, &text).unwrap_or_default();
        let is_long = |&list: &usize| layout.lists[list].len > wanted[list % MOST_CUTS];
        let Some(list) = layout.heaviest_lists().into_iter().find(is_long) else { break };
        let (len, wanted) = (layout.lists[list].len, wanted[list % MOST_CUTS]);
        let mut kept = vec![false; len];
        match rng.u8(..4) {
            0 => kept[..wanted].fill(true),
            1 => kept[rng.usize(..=len - wanted)..][..wanted].fill(true),
            _ => rng.choose_multiple(0..len, wanted).into_iter().for_each(|item| kept[item] = true),
        }
        let repairs = layout.repairs(list);
        // Dropping the owners of nearly all the items would leave none.
        let first = usize::from(repairs.len() == 3 && wanted * 2 < len);
        text = layout.cut(&text, list, &kept, repairs[rng.usize(first..repairs.len())]);
    }
    text
}
