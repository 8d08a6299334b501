//! Wrong: computes 5n² in 64 bits.

use std::cmp::Ordering;
use std::io::{self, BufWriter, Write};

fn times_phi(n: u64) -> u64 {
    n.wrapping_add(n.wrapping_mul(n).wrapping_mul(5).isqrt()) / 2
}

fn partner(pile: u64) -> u64 {
    let rank = times_phi(pile + 1).wrapping_sub(pile + 1);
    if times_phi(rank) == pile { pile + rank } else { rank }
}

fn winning_move(a: u64, b: u64) -> Option<(u64, u64)> {
    if a > b {
        return winning_move(b, a).map(|(y, x)| (x, y));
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
