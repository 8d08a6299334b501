//! Finds the Grundy number of each lone head with mex, then tries every left end.

use std::collections::HashSet;
use std::io::{self, BufWriter, Write};

const LAST_PLACE: usize = 1000;

fn grundy_table() -> Vec<usize> {
    let mut grundy = vec![0];
    for right in 1..=LAST_PLACE {
        let mut options = HashSet::from([0]);
        let mut new_heads = 0;
        for left in (1..right).rev() {
            new_heads ^= grundy[left];
            options.insert(new_heads);
        }
        grundy.push((0..=right).find(|value| !options.contains(value)).unwrap());
    }
    grundy
}

/// The two ends of a run to turn, or `None` if every move loses.
fn winning_move(heads: &[u64], grundy: &[usize]) -> Option<(u64, u64)> {
    let value = |place: u64| grundy[place as usize];
    let mut nim_sum = heads.iter().fold(0, |sum, &place| sum ^ value(place));
    let right = *heads.iter().find(|&&place| value(place) ^ nim_sum < value(place))?;
    (1..=right).rev().find_map(|left| {
        nim_sum ^= value(left);
        (nim_sum == 0).then_some((left, right))
    })
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<u64>().unwrap());
    let mut out = BufWriter::new(io::stdout().lock());
    let grundy = grundy_table();
    for _ in 0..numbers.next().unwrap() {
        let count = numbers.next().unwrap() as usize;
        let heads: Vec<u64> = numbers.by_ref().take(count).collect();
        match winning_move(&heads, &grundy) {
            Some((left, right)) => writeln!(out, "WIN {left} {right}").unwrap(),
            None => writeln!(out, "LOSE").unwrap(),
        }
    }
}
