//! What a problem's tests show of each column of values: its range, its words, and its order.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use crate::diagnose::structure::layout::{Layout, Part};
use crate::diagnose::structure::text::{Spot, Text};

/// From each example, this many of a column's tokens are kept to draw from.
const KEPT_FROM_EACH: usize = 6;

#[derive(Default)]
pub struct Column {
    /// Of its whole numbers.
    pub range: Option<(i128, i128)>,
    /// What the validator allowed for one of them. It may depend on the other values.
    pub stated: Option<(i128, i128)>,
    pub tokens: Vec<String>,
    /// Of its words, if those are lists of characters.
    pub alphabet: BTreeSet<char>,
    pub ever_falls: bool,
    pub ever_repeats: bool,
    /// Compared with the value before it in its line, where that is of another column.
    pub is_ever_below_previous: bool,
    pub is_ever_equal_to_previous: bool,
}

#[derive(Default)]
pub struct Columns(pub BTreeMap<usize, Column>);

impl Column {
    /// The widest range that its whole numbers are known to have.
    pub fn allowed(&self) -> Option<(i128, i128)> {
        let seen = self.range?;
        // Some grammars give no real bound.
        let stated = self.stated.filter(|(least, greatest)| least.abs_diff(*greatest) < 1 << 65);
        let stated = stated.unwrap_or(seen);
        Some((seen.0.min(stated.0), seen.1.max(stated.1)))
    }
}

impl Columns {
    pub fn learn(&mut self, text: &Text, layout: &Layout) {
        let words = words(layout);
        for (id, runs) in runs(layout) {
            let column = self.0.entry(id).or_default();
            let spots = runs.concat();
            let kept = spots.iter().step_by(spots.len().div_ceil(KEPT_FROM_EACH));
            column.tokens.extend(kept.map(|&spot| text.token(spot).to_owned()));
            for spot in spots {
                if words.contains(&spot) {
                    column.alphabet.extend(text.token(spot).chars());
                } else if let Some(value) = text.int(spot) {
                    let (least, greatest) = column.range.unwrap_or((value, value));
                    column.range = Some((least.min(value), greatest.max(value)));
                }
            }
            for run in runs {
                column.ever_falls |= !run.is_sorted_by_key(|&spot| number(text, spot));
                let distinct: HashSet<_> = run.iter().map(|&spot| text.token(spot)).collect();
                column.ever_repeats |= distinct.len() < run.len();
            }
        }
        for (id, previous, spot) in neighbours(layout) {
            let column = self.0.entry(id).or_default();
            let (previous, value) = (number(text, previous), number(text, spot));
            column.is_ever_below_previous |= value < previous;
            column.is_ever_equal_to_previous |= value == previous;
        }
    }
}

pub fn number(text: &Text, spot: Spot) -> Option<f64> {
    text.token(spot).parse().ok()
}

/// The values that are lists of characters.
pub fn words(layout: &Layout) -> HashSet<Spot> {
    let word =
        |part: &Part| if let Part::Characters { word, .. } = part { Some(*word) } else { None };
    layout.lists.iter().flat_map(|list| &list.parts).filter_map(word).collect()
}

/// Each column's values, in runs that belong together: one line's, or one from each of some lines.
pub fn runs(layout: &Layout) -> BTreeMap<usize, Vec<Vec<Spot>>> {
    let mut runs: BTreeMap<_, Vec<Vec<Spot>>> = BTreeMap::new();
    for value in &layout.values {
        let runs = runs.entry(value.column).or_default();
        let line = value.spot.0;
        let continues = |run: &&mut Vec<Spot>| match run[..] {
            [.., last] if last.0 == line => true,
            [.., before, last] if before.0 == last.0 => false,
            [.., last] => last.0 + 1 == line,
            [] => true,
        };
        match runs.last_mut().filter(continues) {
            Some(run) => run.push(value.spot),
            None => runs.push(vec![value.spot]),
        }
    }
    runs
}

/// Each value that follows one of an earlier column in its line: its column, and the two places.
pub fn neighbours(layout: &Layout) -> impl Iterator<Item = (usize, Spot, Spot)> {
    let pairs = layout.values.windows(2);
    let pairs = pairs.filter(|it| it[0].spot.0 == it[1].spot.0 && it[0].column < it[1].column);
    pairs.map(|pair| (pair[1].column, pair[0].spot, pair[1].spot))
}
