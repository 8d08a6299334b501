//! Searches the game tree of each case afresh.

use std::collections::HashMap;
use std::io::{self, BufWriter, Write};

/// A pile's index and the stones to leave in it, or `None` if every move loses.
fn winning_move(piles: &[u64], known: &mut HashMap<Vec<u64>, bool>) -> Option<(usize, u64)> {
    let mut after = piles.to_vec();
    for (index, &pile) in piles.iter().enumerate() {
        for left in 0..pile {
            after[index] = left;
            if !wins(&after, known) {
                return Some((index, left));
            }
        }
        after[index] = pile;
    }
    None
}

fn wins(piles: &[u64], known: &mut HashMap<Vec<u64>, bool>) -> bool {
    if let Some(&result) = known.get(piles) {
        return result;
    }
    let result = winning_move(piles, known).is_some();
    known.insert(piles.to_vec(), result);
    result
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<u64>().unwrap());
    let mut out = BufWriter::new(io::stdout().lock());
    for _ in 0..numbers.next().unwrap() {
        let count = numbers.next().unwrap() as usize;
        let piles: Vec<u64> = numbers.by_ref().take(count).collect();
        match winning_move(&piles, &mut HashMap::new()) {
            Some((index, left)) => writeln!(out, "WIN {} {left}", index + 1).unwrap(),
            None => writeln!(out, "LOSE").unwrap(),
        }
    }
}
