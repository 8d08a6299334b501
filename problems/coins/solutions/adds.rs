//! Wrong: adds the Grundy numbers.

use std::io::{self, BufWriter, Write};

fn grundy(place: u128) -> u128 {
    1 << place.trailing_zeros()
}

/// The XOR of the Grundy numbers of the places `1..=n`.
fn prefix_xor(n: u128) -> u128 {
    n ^ (n >> 1)
}

/// The `n` whose `prefix_xor` is `value`: each of its bits is the XOR of `value`'s from there up.
fn undo_prefix_xor(mut value: u128) -> u128 {
    let mut n = 0;
    while value > 0 {
        n ^= value;
        value >>= 1;
    }
    n
}

/// The two ends of a run to turn, or `None` if every move loses.
fn winning_move(heads: &[u128]) -> Option<(u128, u128)> {
    // The total can pass 64 bits.
    let nim_sum: u128 = heads.iter().map(|&place| grundy(place)).sum();
    let right = *heads.iter().find(|&&place| grundy(place) ^ nim_sum < grundy(place))?;
    Some((undo_prefix_xor(prefix_xor(right) ^ nim_sum) + 1, right))
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<u128>().unwrap());
    let mut out = BufWriter::new(io::stdout().lock());
    for _ in 0..numbers.next().unwrap() {
        let count = numbers.next().unwrap() as usize;
        let heads: Vec<u128> = numbers.by_ref().take(count).collect();
        match winning_move(&heads) {
            Some((left, right)) => writeln!(out, "WIN {left} {right}").unwrap(),
            None => writeln!(out, "LOSE").unwrap(),
        }
    }
}
