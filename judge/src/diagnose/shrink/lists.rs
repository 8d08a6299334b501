//! Drops items: large parts of large lists first, and single items last.

use super::{Shrinker, values};
use crate::diagnose::structure::layout::Layout;
use crate::diagnose::structure::text::Text;
use crate::model::Result;

/// Only so many lists are cut in one pass, the heaviest ones.
const MOST_LISTS: usize = 40;
/// A longer list is not cut item by item: there are too many ways, and each run is long.
const LONG: usize = 256;
const FINEST_CUT_OF_LONG: usize = 16;
/// In a list this short, every pair of items is tried too.
const SHORT: usize = 8;

/// Which items one cut keeps, with the number by which it is known.
type Choice = (usize, Vec<bool>);

/// Says whether it tried to drop every single item.
pub fn cut(shrinker: &mut Shrinker) -> Result<bool> {
    let mut chunks = 2;
    let mut has_cut = false;
    let mut has_lowered = false;
    loop {
        let lists = lengths(shrinker);
        if chunks > 2 && !has_lowered && lists.first().is_some_and(|(_, len)| *len > LONG) {
            values::make_all_one(shrinker)?;
            has_lowered = true;
        }
        for &(list, len) in lists.iter().take(MOST_LISTS) {
            if chunks == 2 {
                while halve(shrinker, list)? {}
            } else if len > LONG && chunks == 2 * FINEST_CUT_OF_LONG {
                keep_shortest_start(shrinker, list, len)?;
            } else if len > chunks / 2 && (len <= LONG || chunks <= FINEST_CUT_OF_LONG) {
                has_cut |= drop_chunks(shrinker, list, len.div_ceil(chunks))?;
            }
        }
        let longest = lists.iter().map(|(_, len)| *len).max().unwrap_or(0);
        // A fine cut may have made room for coarse ones, which are cheaper.
        if has_cut && longest > 4 * SHORT && shrinker.oracle.can_go_on() {
            (chunks, has_cut) = (2, false);
        } else if chunks < longest.min(LONG) && shrinker.oracle.can_go_on() {
            chunks *= 2;
        } else {
            for &(list, _) in lists.iter().take(MOST_LISTS).filter(|_| !has_cut) {
                drop_pair(shrinker, list)?;
            }
            return Ok(longest <= LONG && lists.len() <= MOST_LISTS);
        }
    }
}

/// The lists by position, the heaviest first, with their lengths.
fn lengths(shrinker: &Shrinker) -> Vec<(usize, usize)> {
    let text = Text::parse(&shrinker.best);
    let layout = shrinker.formats.layout(shrinker.format, &text).unwrap_or_default();
    layout.heaviest_lists().into_iter().map(|list| (list, layout.lists[list].len)).collect()
}

/// Takes the first choice that still fails, and gives its number.
fn offer<C: Iterator<Item = Choice> + Send>(
    shrinker: &mut Shrinker,
    list: usize,
    choices: impl FnOnce(&Layout, usize) -> C,
) -> Result<Option<usize>> {
    if !shrinker.oracle.can_go_on() {
        return Ok(None);
    }
    let input = shrinker.best.clone();
    let text = &Text::parse(&input);
    let layout = &shrinker.formats.layout(shrinker.format, text).unwrap_or_default();
    let Some(len) = layout.lists.get(list).filter(|it| !it.is_tree_edges).map(|it| it.len) else {
        return Ok(None);
    };
    let repairs = layout.repairs(list);
    shrinker.offer(choices(layout, len).flat_map(|(number, kept)| {
        repairs.iter().map(move |&repair| (number, layout.cut(text, list, &kept, repair)))
    }))
}

fn keeping(len: usize, is_kept: impl Fn(usize) -> bool) -> Vec<bool> {
    (0..len).map(is_kept).collect()
}

fn halve(shrinker: &mut Shrinker, list: usize) -> Result<bool> {
    let halves = |layout: &Layout, len: usize| {
        let mut choices = Vec::new();
        if !layout.lists[list].references.is_empty() {
            let named = layout.named_items(list);
            // The first and the last often have a part of their own, as a path's two ends do.
            choices.push(keeping(len, |item| named[item] || item == 0 || item == len - 1));
        }
        // Most faults that show on many items show on a few, and a few are quick to try.
        let starts = [4, 32, 512].into_iter().filter(|start| start * 8 <= len);
        choices.extend(starts.map(|start| keeping(len, |item| item < start)));
        choices.push(keeping(len, |item| item < len / 2));
        choices.push(keeping(len, |item| item >= len / 2));
        choices.retain(|kept| kept.contains(&false));
        choices.into_iter().enumerate()
    };
    Ok(offer(shrinker, list, halves)?.is_some())
}

/// Goes from the list's end to its start, so that a cut does not move the chunks still to try.
fn drop_chunks(shrinker: &mut Shrinker, list: usize, step: usize) -> Result<bool> {
    let mut end = usize::MAX;
    loop {
        let chunks = move |_: &Layout, len: usize| {
            (1..=end.min(len)).rev().step_by(step).map(move |end| {
                let start = end.saturating_sub(step);
                (start, keeping(len, |item| !(start..end).contains(&item)))
            })
        };
        match offer(shrinker, list, chunks)? {
            Some(start) => end = start,
            None => return Ok(end != usize::MAX),
        }
    }
}

/// Finds the length at which a failure begins, as when an array is too short. Dropping the last
/// chunk has already been tried.
fn keep_shortest_start(shrinker: &mut Shrinker, list: usize, mut fails: usize) -> Result<()> {
    let mut passes = fails - fails.div_ceil(FINEST_CUT_OF_LONG);
    let mut next = fails - 1;
    let mut is_first = true;
    while passes < next {
        let start = |_: &Layout, len| [(0, keeping(len, |item| item < next))].into_iter();
        match offer(shrinker, list, start)? {
            Some(_) => fails = next,
            None if is_first => break,
            None => passes = next,
        }
        is_first = false;
        next = passes.midpoint(fails);
    }
    Ok(())
}

/// Some faults depend on a parity, or on two items that cancel out.
fn drop_pair(shrinker: &mut Shrinker, list: usize) -> Result<()> {
    let pairs = |_: &Layout, len: usize| {
        let reach = if len <= SHORT { SHORT } else { usize::from(len <= 4 * SHORT) };
        let pairs = (0..len).flat_map(move |last| {
            (last.saturating_sub(reach)..last).map(move |first| [first, last])
        });
        pairs.map(move |pair| (0, keeping(len, |item| !pair.contains(&item))))
    };
    offer(shrinker, list, pairs).map(drop)
}
