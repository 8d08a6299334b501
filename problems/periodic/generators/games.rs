//! Subtraction games: `games MODE`, where MODE is one of
//!
//! - `one`: as few cases as the bounds allow
//! - `every`: every allowed set of moves in turn, with large piles
//! - `late`: the sets that take longest to repeat, with piles of all magnitudes
//! - `edges`: the smallest and largest sets, with piles next to powers of two and to the bounds
//! - `random`: any sets, with piles of all magnitudes

use std::cmp::Reverse;
use std::collections::HashSet;

use kit::{Bounds, Generator, fail};

const LATE_SETS: usize = 25;

fn main() {
    let mut generator = Generator::from_env();
    let mode = generator.arg(0);
    let mut sets = allowed_sets(&generator.bounds);
    if sets.is_empty() {
        fail("no valid input fits the bounds");
    }
    match mode.as_str() {
        "every" => {}
        "one" | "random" => generator.rng.shuffle(&mut sets),
        "late" => {
            sets.sort_by_cached_key(|takes| Reverse(piles_before_repeat(takes)));
            sets.truncate(LATE_SETS);
        }
        "edges" => {
            sets.sort_by_key(Vec::len);
            sets = sets.iter().zip(sets.iter().rev()).flat_map(<[_; 2]>::from).cloned().collect();
        }
        other => fail(&format!("unknown mode: {other}")),
    }

    let (least, most) = generator.bounds.range("n").into_inner();
    let powers = [31, 32, 53, 59].into_iter().flat_map(|bits| (1 << bits) - 1..=(1 << bits) + 1);
    let edges: Vec<i64> = [most, least, most - 1, least + 1, 2]
        .into_iter()
        .chain(powers)
        .filter(|pile| (least..=most).contains(pile))
        .collect();
    let cases = if mode == "one" { generator.bounds.min("t") } else { generator.bounds.max("t") };
    generator.line([cases]);
    for (case, takes) in sets.iter().cycle().take(cases as usize).enumerate() {
        let pile = match mode.as_str() {
            "edges" => edges[case % edges.len()],
            "late" | "random" if case % 2 == 1 => generator.rng.any_magnitude(least..=most),
            _ => generator.rng.range(least..=most),
        };
        generator.line([pile, takes.len() as i64].iter().chain(takes));
    }
}

fn allowed_sets(bounds: &Bounds) -> Vec<Vec<i64>> {
    let mut sets = vec![Vec::new()];
    for take in bounds.range("s") {
        for index in 0..sets.len() {
            sets.push([sets[index].as_slice(), &[take]].concat());
        }
    }
    sets.retain(|takes| bounds.range("k").contains(&(takes.len() as i64)));
    sets
}

/// How many Grundy numbers it takes for a window as long as the largest move to come again.
fn piles_before_repeat(takes: &[i64]) -> usize {
    let width = takes[takes.len() - 1] as usize;
    let mut grundy: Vec<u32> = Vec::new();
    let mut windows = HashSet::new();
    while windows.insert(grundy[grundy.len().saturating_sub(width)..].to_vec()) {
        let left = takes.iter().filter_map(|&take| grundy.len().checked_sub(take as usize));
        let reached = left.fold(0u64, |bits, pile| bits | 1 << grundy[pile]);
        grundy.push(reached.trailing_ones());
    }
    grundy.len()
}
