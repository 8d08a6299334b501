//! Finds the longest match. Each part turns all the places where it may start into all those where
//! it may end, so nothing is tried twice, and a long text needs no deep stack.

use std::ops::Range;

use super::{ByteSet, Node, Pattern};
use crate::model::checktestdata::budget::Budget;
use crate::model::checktestdata::stop::Step;

/// Positions in the text, as ranges that are in order and do not touch.
type Places = Vec<Range<usize>>;

fn add(places: &mut Places, new: Range<usize>) {
    match places.last_mut() {
        Some(last) if new.start <= last.end => last.end = last.end.max(new.end),
        _ => places.push(new),
    }
}

fn each(places: &[Range<usize>]) -> impl Iterator<Item = usize> {
    places.iter().cloned().flatten()
}

impl Pattern {
    /// Its length, from the start of `text`.
    pub fn longest_match(&self, text: &[u8], budget: &mut Budget) -> Step<Option<usize>> {
        let ends =
            Matcher { text, budget, depth: 0 }.ends(&self.root, std::slice::from_ref(&(0..1)))?;
        Ok(ends.last().map(|last| last.end - 1))
    }
}

struct Matcher<'m> {
    text: &'m [u8],
    budget: &'m mut Budget,
    depth: u64,
}

impl Matcher<'_> {
    fn ends(&mut self, node: &Node, starts: &[Range<usize>]) -> Step<Places> {
        self.budget.spend(1 + starts.len() as u64)?;
        self.depth += 1;
        let ends = match node {
            Node::Byte(set) => self.after_bytes(set, 1, 1, starts),
            Node::Repeat { inner, min, max } => match &**inner {
                Node::Byte(set) => self.after_bytes(set, *min, *max, starts),
                _ => self.after_repeats(inner, *min, *max, starts),
            },
            Node::Sequence(parts) => self.after_all(parts.iter(), starts),
            Node::Either(options) => self.after_any(options, starts),
        };
        self.depth -= 1;
        ends
    }

    fn after_all<'n>(
        &mut self,
        parts: impl Iterator<Item = &'n Node>,
        starts: &[Range<usize>],
    ) -> Step<Places> {
        let mut places = starts.to_vec();
        for part in parts {
            if places.is_empty() {
                break;
            }
            places = self.ends(part, &places)?;
        }
        Ok(places)
    }

    fn after_any(&mut self, options: &[Node], starts: &[Range<usize>]) -> Step<Places> {
        let mut all = Places::new();
        for option in options {
            all.extend(self.ends(option, starts)?);
            self.require_room(&all)?;
        }
        all.sort_by_key(|range| range.start);
        let mut ends = Places::new();
        all.into_iter().for_each(|range| add(&mut ends, range));
        Ok(ends)
    }

    fn after_bytes(
        &mut self,
        set: &ByteSet,
        min: usize,
        max: usize,
        starts: &[Range<usize>],
    ) -> Step<Places> {
        let mut ends = Places::new();
        // All the bytes from the current start up to here are in the set.
        let mut known = 0;
        for start in each(starts) {
            known = known.max(start);
            let limit = start.saturating_add(max).min(self.text.len());
            let more = self.text[known..limit].iter().take_while(|&&byte| set.has(byte)).count();
            known += more;
            self.budget.spend(1 + more as u64 / 8)?;
            if known - start >= min {
                add(&mut ends, start + min..known + 1);
                self.require_room(&ends)?;
            }
        }
        Ok(ends)
    }

    fn after_repeats(
        &mut self,
        inner: &Node,
        min: usize,
        max: usize,
        starts: &[Range<usize>],
    ) -> Step<Places> {
        let mut newest = self.after_all(std::iter::repeat_n(inner, min), starts)?;
        let Some(first) = newest.first().map(|range| range.start) else { return Ok(newest) };
        let mut is_reached = Vec::new();
        for count in min.. {
            let length = newest.last().map_or(0, |last| last.end - first).max(is_reached.len());
            self.budget.spend((length - is_reached.len()) as u64 / 8)?;
            self.budget.require_room(length as u64 * self.depth)?;
            is_reached.resize(length, false);
            // A place that fewer repeats reach has been followed already.
            let mut fresh = Places::new();
            for place in each(&newest) {
                self.budget.spend(1)?;
                if !std::mem::replace(&mut is_reached[place - first], true) {
                    add(&mut fresh, place..place + 1);
                }
            }
            if count == max || fresh.is_empty() {
                break;
            }
            newest = self.ends(inner, &fresh)?;
        }
        let mut ends = Places::new();
        for (place, _) in (first..).zip(is_reached).filter(|(_, is_reached)| *is_reached) {
            add(&mut ends, place..place + 1);
            self.require_room(&ends)?;
        }
        Ok(ends)
    }

    /// Each part around this one may hold as many places.
    fn require_room(&self, places: &[Range<usize>]) -> Step<()> {
        self.budget.require_room(size_of_val(places) as u64 * (1 + self.depth))
    }
}
