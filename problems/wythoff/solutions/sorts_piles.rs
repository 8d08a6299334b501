//! Wrong: sorts the piles and never swaps them back.

use std::cmp::Ordering;
use std::io::{self, BufWriter, Write};

/// The floor of n times the golden ratio, in exact arithmetic: 5n² needs 128 bits.
fn times_phi(n: u64) -> u64 {
    (n + (5 * u128::from(n).pow(2)).isqrt() as u64) / 2
}

/// The one pile that makes a losing position with `pile`.
fn partner(pile: u64) -> u64 {
    // How many losing pairs, apart from (0, 0), have a smaller pile of at most `pile`.
    let rank = times_phi(pile + 1) - (pile + 1);
    if times_phi(rank) == pile { pile + rank } else { rank }
}

/// The piles to leave, or `None` if it finds no move.
fn winning_move(a: u64, b: u64) -> Option<(u64, u64)> {
    if a > b {
        return winning_move(b, a);
    }
    let smaller = times_phi(b - a);
    match a.cmp(&smaller) {
        Ordering::Equal => None,
        Ordering::Greater => Some((smaller, smaller + b - a)),
        Ordering::Less => Some((a, partner(a))),
    }
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    for _ in 0..next() {
        match winning_move(next(), next()) {
            Some((x, y)) => writeln!(out, "WIN {x} {y}").unwrap(),
            None => writeln!(out, "LOSE").unwrap(),
        }
    }
}
