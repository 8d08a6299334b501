//! Wrong: adds the piles.

use std::io::{self, BufWriter, Write};

/// Each move is a pile's index and the stones to leave in it.
fn winning_moves(piles: &[u128], nim_sum: u128) -> Vec<(usize, u128)> {
    let mut moves = Vec::new();
    for (index, &pile) in piles.iter().enumerate() {
        let left = pile ^ nim_sum;
        if left < pile {
            moves.push((index, left));
        }
    }
    moves
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<u128>().unwrap());
    let mut out = BufWriter::new(io::stdout().lock());
    for _ in 0..numbers.next().unwrap() {
        let count = numbers.next().unwrap() as usize;
        let piles: Vec<u128> = numbers.by_ref().take(count).collect();
        // The total can pass 64 bits.
        let nim_sum: u128 = piles.iter().sum();
        let moves = winning_moves(&piles, nim_sum);
        writeln!(out, "{nim_sum} {}", moves.len()).unwrap();
        for (index, left) in moves {
            writeln!(out, "{} {left}", index + 1).unwrap();
        }
    }
}
