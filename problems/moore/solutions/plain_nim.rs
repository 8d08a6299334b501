//! Wrong: plays ordinary Nim, whatever m is.

use std::io::{self, BufWriter, Write};

/// The piles to leave, or `None` if it finds no move.
fn winning_move(piles: &[u64]) -> Option<Vec<u64>> {
    let nim_sum = piles.iter().fold(0, |sum, pile| sum ^ pile);
    let index = piles.iter().position(|&pile| pile ^ nim_sum < pile)?;
    let mut left = piles.to_vec();
    left[index] ^= nim_sum;
    Some(left)
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    for _ in 0..next() {
        let (count, _limit) = (next(), next());
        let piles: Vec<u64> = (0..count).map(|_| next()).collect();
        match winning_move(&piles) {
            Some(left) => {
                let sizes: Vec<String> = left.iter().map(u64::to_string).collect();
                writeln!(out, "WIN {}", sizes.join(" ")).unwrap();
            }
            None => writeln!(out, "LOSE").unwrap(),
        }
    }
}
