//! Wrong: looks at only 32 columns.

use std::io::{self, BufWriter, Write};

/// The piles to leave, or `None` if it finds no move.
fn winning_move(piles: &[u64], limit: usize) -> Option<Vec<u64>> {
    let mut left = piles.to_vec();
    // Piles that have lost a higher bit, so that their lower bits may be anything.
    let mut reduced: Vec<usize> = Vec::new();
    for bit in (0..32).rev().map(|place| 1 << place) {
        let holders: Vec<usize> = (0..left.len()).filter(|&index| left[index] & bit != 0).collect();
        let excess = holders.len() % (limit + 1);
        let missing = (limit + 1 - excess) % (limit + 1);
        if missing <= reduced.len() {
            for &index in &reduced[..missing] {
                left[index] |= bit;
            }
        } else {
            for &index in &holders[..excess] {
                // Clears this bit and all below it; later columns set the ones that they need.
                left[index] &= !(bit | (bit - 1));
                reduced.push(index);
            }
        }
    }
    (!reduced.is_empty()).then_some(left)
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    for _ in 0..next() {
        let (count, limit) = (next(), next() as usize);
        let piles: Vec<u64> = (0..count).map(|_| next()).collect();
        match winning_move(&piles, limit) {
            Some(left) => {
                let sizes: Vec<String> = left.iter().map(u64::to_string).collect();
                writeln!(out, "WIN {}", sizes.join(" ")).unwrap();
            }
            None => writeln!(out, "LOSE").unwrap(),
        }
    }
}
