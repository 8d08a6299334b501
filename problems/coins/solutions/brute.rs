//! Searches the game tree, remembering the rows seen.

use std::collections::HashMap;
use std::io::{self, BufWriter, Write};

/// The two ends of a run to turn, or `None` if every move loses.
fn winning_move(heads: &[u64], known: &mut HashMap<Vec<u64>, bool>) -> Option<(u64, u64)> {
    for &right in heads {
        let mut after = heads.to_vec();
        for left in (1..=right).rev() {
            match after.binary_search(&left) {
                Ok(index) => _ = after.remove(index),
                Err(index) => after.insert(index, left),
            }
            if !wins(&after, known) {
                return Some((left, right));
            }
        }
    }
    None
}

fn wins(heads: &[u64], known: &mut HashMap<Vec<u64>, bool>) -> bool {
    if let Some(&result) = known.get(heads) {
        return result;
    }
    let result = winning_move(heads, known).is_some();
    known.insert(heads.to_vec(), result);
    result
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<u64>().unwrap());
    let mut out = BufWriter::new(io::stdout().lock());
    let mut known = HashMap::new();
    for _ in 0..numbers.next().unwrap() {
        let count = numbers.next().unwrap() as usize;
        let heads: Vec<u64> = numbers.by_ref().take(count).collect();
        match winning_move(&heads, &mut known) {
            Some((left, right)) => writeln!(out, "WIN {left} {right}").unwrap(),
            None => writeln!(out, "LOSE").unwrap(),
        }
    }
}
