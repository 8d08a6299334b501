//! An input's layout, from what a Checktestdata grammar read in it.

use std::ops::Range;

use super::layout::{Layout, LayoutBuilder, Part};
use super::text::{Spot, Text};
use crate::model::checktestdata::{ReadLoop, ReadValue, Trace};

/// Where each token begins in [`Text::render`].
pub struct Offsets(Vec<(usize, Spot)>);

impl Offsets {
    pub fn of(text: &Text) -> Self {
        let mut offsets = Vec::new();
        let mut offset = 0;
        for (line, tokens) in text.0.iter().enumerate() {
            for (token, word) in tokens.iter().enumerate() {
                offsets.push((offset, (line, token)));
                offset += word.len() + 1;
            }
            if tokens.is_empty() {
                offsets.push((offset, (line, 0)));
                offset += 1;
            }
        }
        Self(offsets)
    }

    /// The token that holds this byte, or that it follows.
    pub fn spot(&self, byte: usize) -> Option<Spot> {
        Some(self.0[self.0.partition_point(|(start, _)| *start <= byte).checked_sub(1)?].1)
    }

    /// The token that is exactly these bytes.
    fn whole_token(&self, text: &Text, bytes: &Range<usize>) -> Option<Spot> {
        let (_, spot) = self.0[self.0.binary_search_by_key(&bytes.start, |it| it.0).ok()?];
        text.0[spot.0].get(spot.1).is_some_and(|it| it.len() == bytes.len()).then_some(spot)
    }
}

/// `trace` is of the text as it is rendered.
pub fn layout(text: &Text, trace: &Trace) -> Layout {
    let offsets = Offsets::of(text);
    let counter = |value: usize| {
        let spot = offsets.whole_token(text, &trace.values[value].span)?;
        Some((spot, text.count(spot)?))
    };
    let mut layout = LayoutBuilder::default();
    for read in &trace.loops {
        let Some(part) = part(text, &offsets, read) else { continue };
        match (&read.count_from[..], read.count_from.first().and_then(|&value| counter(value))) {
            ([_], Some((spot, len))) if len.abs_diff(part.entries()) <= 1 => {
                layout.counted(spot, len).parts.push(part);
            }
            ([], _) => layout.add_uncounted(part),
            _ => {}
        }
    }
    for ReadValue { span, command, range, max_from, .. } in &trace.values {
        let Some(spot) = offsets.whole_token(text, span) else { continue };
        let names_items = |&(_, len): &(Spot, usize)| {
            range.is_some_and(|(_, max)| max == len as i128 || max == len as i128 - 1)
        };
        if let Some(list) = max_from.and_then(counter).filter(names_items) {
            let base = usize::from(range.is_some_and(|(_, max)| max == list.1 as i128));
            layout.add_reference((spot, *command), text.count(spot), list, base);
            continue;
        } else if span.len() > 1 && text.token(spot).parse::<f64>().is_err() {
            let entries = text.token(spot).chars().count();
            layout.add_uncounted(Part::Characters { word: spot, entries });
        }
        layout.add_value(spot, *command, *range);
    }
    layout.finish(text.0.len())
}

/// `None` unless the turns are whole lines, like runs of tokens, or single characters.
fn part(text: &Text, offsets: &Offsets, read: &ReadLoop) -> Option<Part> {
    let ends = |bytes: &Range<usize>| {
        Some((offsets.spot(bytes.start)?, offsets.spot(bytes.end.max(bytes.start + 1) - 1)?))
    };
    let turns: Vec<_> = read.items.iter().map(ends).collect::<Option<_>>()?;
    let (start, end) = (turns.first()?.0, turns.last()?.1);
    let entries = turns.len();
    let is_lines =
        |(first, last): &(Spot, Spot)| first.1 == 0 && last.1 + 1 >= text.0[last.0].len();
    if start == end && entries > 1 {
        let is_word = text.0[start.0].get(start.1)?.chars().count() == entries;
        is_word.then_some(Part::Characters { word: start, entries })
    } else if turns.iter().all(is_lines) && (entries > 1 || start.0 < end.0) {
        Some(Part::Lines(turns.iter().map(|(first, last)| first.0..last.0 + 1).collect()))
    } else if start.0 == end.0 {
        // A turn that begins with a space seems to begin in the token before.
        let width = turns.get(1).map_or(1, |second| second.1.1.saturating_sub(turns[0].1.1));
        let first = (end.1 + 1).checked_sub(width * entries).filter(|_| width > 0)?;
        Some(Part::Tokens { start: (start.0, first), width, entries })
    } else {
        None
    }
}
