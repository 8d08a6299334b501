//! Searches the game tree, remembering the positions that it has seen.

use std::collections::HashMap;
use std::io::{self, BufWriter, Write};

type Known = HashMap<(Vec<u64>, usize), bool>;

/// Counts through every way to make no pile larger, like an odometer.
fn winning_move(piles: &[u64], limit: usize, known: &mut Known) -> Option<Vec<u64>> {
    let mut left = vec![0; piles.len()];
    while let Some(wheel) = (0..piles.len()).find(|&index| left[index] < piles[index]) {
        let changed = left.iter().zip(piles).filter(|(after, before)| after != before).count();
        if changed <= limit && !wins(&left, limit, known) {
            return Some(left);
        }
        left[..wheel].fill(0);
        left[wheel] += 1;
    }
    None
}

fn wins(piles: &[u64], limit: usize, known: &mut Known) -> bool {
    let key = (piles.to_vec(), limit);
    if let Some(&result) = known.get(&key) {
        return result;
    }
    let result = winning_move(piles, limit, known).is_some();
    known.insert(key, result);
    result
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    let mut known = Known::new();
    for _ in 0..next() {
        let (count, limit) = (next(), next() as usize);
        let piles: Vec<u64> = (0..count).map(|_| next()).collect();
        match winning_move(&piles, limit, &mut known) {
            Some(left) => {
                let sizes: Vec<String> = left.iter().map(u64::to_string).collect();
                writeln!(out, "WIN {}", sizes.join(" ")).unwrap();
            }
            None => writeln!(out, "LOSE").unwrap(),
        }
    }
}
