//! Searches the game tree of each case afresh.

use std::collections::HashMap;
use std::io::{self, BufWriter, Write};

/// Every move, as a pile's index, the stones left in it and the Grundy number that results.
fn options(piles: &[u64], known: &mut HashMap<Vec<u64>, u64>) -> Vec<(usize, u64, u64)> {
    let mut found = Vec::new();
    let mut after = piles.to_vec();
    for (index, &pile) in piles.iter().enumerate() {
        for left in 0..pile {
            after[index] = left;
            found.push((index, left, grundy(&after, known)));
        }
        after[index] = pile;
    }
    found
}

fn grundy(piles: &[u64], known: &mut HashMap<Vec<u64>, u64>) -> u64 {
    if let Some(&value) = known.get(piles) {
        return value;
    }
    let options = options(piles, known);
    let mut mex = 0;
    while options.iter().any(|&(_, _, value)| value == mex) {
        mex += 1;
    }
    known.insert(piles.to_vec(), mex);
    mex
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<u64>().unwrap());
    let mut out = BufWriter::new(io::stdout().lock());
    for _ in 0..numbers.next().unwrap() {
        let count = numbers.next().unwrap() as usize;
        let piles: Vec<u64> = numbers.by_ref().take(count).collect();
        let mut known = HashMap::new();
        // The nim-sum is the position's Grundy number, which needs no XOR to find.
        let nim_sum = grundy(&piles, &mut known);
        let moves: Vec<(usize, u64)> = options(&piles, &mut known)
            .into_iter()
            .filter_map(|(index, left, value)| (value == 0).then_some((index, left)))
            .collect();
        writeln!(out, "{nim_sum} {}", moves.len()).unwrap();
        for (index, left) in moves {
            writeln!(out, "{} {left}", index + 1).unwrap();
        }
    }
}
