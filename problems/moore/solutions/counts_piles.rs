//! Wrong: counts the non-empty piles, as if each held one stone.

use std::io::{self, BufWriter, Write};

/// The piles to leave, or `None` if it finds no move.
fn winning_move(piles: &[u64], limit: usize) -> Option<Vec<u64>> {
    let excess = piles.iter().filter(|&&pile| pile > 0).count() % (limit + 1);
    let mut left = piles.to_vec();
    for pile in left.iter_mut().filter(|pile| **pile > 0).take(excess) {
        *pile = 0;
    }
    (excess > 0).then_some(left)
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
