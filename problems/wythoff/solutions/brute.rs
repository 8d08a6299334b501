//! Searches the game tree, remembering the positions that it has seen.

use std::collections::HashMap;
use std::io::{self, BufWriter, Write};

type Piles = (u64, u64);

fn winning_move((a, b): Piles, known: &mut HashMap<Piles, bool>) -> Option<Piles> {
    // The largest takes come first, which keeps the recursion shallow.
    let from_first = (0..a).map(|x| (x, b));
    let from_second = (0..b).map(|y| (a, y));
    let from_both = (1..=a.min(b)).rev().map(|taken| (a - taken, b - taken));
    from_first.chain(from_second).chain(from_both).find(|&left| !wins(left, known))
}

fn wins(piles: Piles, known: &mut HashMap<Piles, bool>) -> bool {
    if let Some(&result) = known.get(&piles) {
        return result;
    }
    let result = winning_move(piles, known).is_some();
    known.insert(piles, result);
    result
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    let mut known = HashMap::new();
    for _ in 0..next() {
        match winning_move((next(), next()), &mut known) {
            Some((x, y)) => writeln!(out, "WIN {x} {y}").unwrap(),
            None => writeln!(out, "LOSE").unwrap(),
        }
    }
}
