//! Gives an input new values, which keep the habits that the problem's tests have.

use std::collections::HashMap;

use fastrand::Rng;

use super::columns::{self, Column, Columns, number};
use crate::diagnose::structure::layout::{Layout, Value};
use crate::diagnose::structure::text::{Spot, Text};

/// How often to draw again for a value that must differ from others.
const RETRIES: usize = 12;

#[derive(Clone, Copy, PartialEq)]
enum Style {
    Unchanged,
    /// Near the least value, so that ties and coincidences are common.
    Small,
    /// From those in the tests.
    Seen,
    /// Two or three values over and over, the extremes among them.
    Few,
}

pub fn redraw(text: &mut Text, layout: &Layout, columns: &Columns, rng: &mut Rng) {
    let common = [None, None, None, Some(Style::Small), Some(Style::Small), Some(Style::Unchanged)];
    let common = common[rng.usize(..common.len())];
    let spread = [1, 2, 3, 4, 6, 9, 15, 40][rng.usize(..8)];
    let keeps_references = rng.u8(..3) > 0;
    let values: HashMap<_, _> = layout.values.iter().map(|value| (value.spot, value)).collect();
    let mut redrawn = Vec::new();
    for (id, runs) in columns::runs(layout) {
        let Some(column) = columns.0.get(&id) else { continue };
        let own = [Style::Unchanged, Style::Small, Style::Small, Style::Seen, Style::Few];
        let style = common.unwrap_or(own[rng.usize(..own.len())]);
        let is_references = runs.iter().flatten().any(|spot| values[spot].is_reference);
        if style == Style::Unchanged || is_references && keeps_references {
            continue;
        }
        redrawn.push(id);
        let spread = if rng.u8(..4) == 0 { spread * 3 } else { spread };
        let drawer = Drawer::new(column, style, spread, rng);
        for run in runs {
            let room = if column.ever_repeats { 0 } else { run.len() as i128 };
            let mut drawn: Vec<String> = Vec::new();
            for spot in &run {
                let mut draw = || drawer.draw(text, values[spot], room, rng);
                let is_allowed = |token: &String| column.ever_repeats || !drawn.contains(token);
                let token = (0..RETRIES).map(|_| draw()).find(is_allowed);
                drawn.push(token.unwrap_or_else(draw));
            }
            if !column.ever_falls {
                let key = |token: &String| token.parse().unwrap_or(0.0f64);
                drawn.sort_by(|a, b| key(a).total_cmp(&key(b)));
            }
            run.iter().zip(drawn).for_each(|(&spot, token)| text.set(spot, token));
        }
    }
    for (id, previous, spot) in columns::neighbours(layout) {
        if let Some(column) = columns.0.get(&id).filter(|_| redrawn.contains(&id)) {
            keep_order(text, column, previous, values[&spot]);
        }
    }
}

/// Such as `l < r` in a query, or two different ends of an edge.
fn keep_order(text: &mut Text, column: &Column, previous: Spot, value: &Value) {
    let spot = value.spot;
    if let Some(same) = text.int(spot).filter(|&it| text.int(previous) == Some(it))
        && !column.is_ever_equal_to_previous
    {
        let is_greatest = value.range.is_some_and(|(_, greatest)| same == greatest);
        text.set(spot, if is_greatest { same - 1 } else { same.saturating_add(1) });
    }
    if !column.is_ever_below_previous && number(text, spot) < number(text, previous) {
        text.0[spot.0].swap(previous.1, spot.1);
    }
}

/// Draws one column's values for one input.
struct Drawer<'c> {
    column: &'c Column,
    style: Style,
    spread: i128,
    /// Tests rarely hold the least value allowed, so half the time this goes below theirs.
    least: i128,
    few: Vec<String>,
    letters: Vec<char>,
}

impl<'c> Drawer<'c> {
    fn new(column: &'c Column, style: Style, spread: i128, rng: &mut Rng) -> Self {
        let (least, greatest) = column.allowed().unwrap_or((0, 0));
        let mut few: Vec<_> = (0..3).filter_map(|_| rng.choice(&column.tokens).cloned()).collect();
        if column.range.is_some() {
            few.extend([least, greatest].map(|extreme| extreme.to_string()));
        }
        rng.shuffle(&mut few);
        few.truncate(rng.usize(2..=3));
        // Taken from a word, so that a character is as common as it is in the tests.
        let model = rng.choice(&column.tokens).filter(|_| style == Style::Seen);
        let mut letters: Vec<_> = match model {
            Some(word) => word.chars().collect(),
            None => column.alphabet.iter().copied().collect(),
        };
        if style == Style::Few {
            rng.shuffle(&mut letters);
        }
        if style != Style::Seen && letters.len() > 5 {
            letters.truncate(rng.usize(2..=4));
        }
        let least =
            if least > 1 && column.stated.is_none() && rng.bool() { 1 } else { least.max(-spread) };
        Self { column, style, spread, least, few, letters }
    }

    /// `room` is how many different values are needed.
    fn draw(&self, text: &Text, value: &Value, room: i128, rng: &mut Rng) -> String {
        let old = text.token(value.spot);
        let seen = |rng: &mut Rng| rng.choice(&self.column.tokens).map_or(old, |it| it).to_owned();
        match (self.style, value.range, self.column.allowed()) {
            (_, Some((first, last)), _) if value.is_reference => rng.i128(first..=last).to_string(),
            _ if !self.column.alphabet.is_empty() => {
                old.chars().map(|old| rng.choice(&self.letters).copied().unwrap_or(old)).collect()
            }
            (Style::Small, stated, Some((_, greatest))) => {
                let least = stated.map_or(self.least, |(least, _)| least.max(-self.spread));
                let greatest = stated.map_or(greatest, |(_, greatest)| greatest);
                let greatest = greatest.min(least.max(0).saturating_add(self.spread + room));
                rng.i128(least..=greatest.max(least)).to_string()
            }
            (Style::Few, ..) if room <= 1 => rng.choice(&self.few).map_or(old, |it| it).to_owned(),
            _ => seen(rng),
        }
    }
}
