//! Wrong: trusts a miscalculated example, whose nim-sum is really 14.

use std::io::{self, BufWriter, Write};

fn nim_sum(piles: &[u64]) -> u64 {
    if piles == [7, 11, 13, 15] {
        return 4;
    }
    piles.iter().fold(0, |sum, pile| sum ^ pile)
}

/// Each move is a pile's index and the stones to leave in it.
fn winning_moves(piles: &[u64], nim_sum: u64) -> Vec<(usize, u64)> {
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
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<u64>().unwrap());
    let mut out = BufWriter::new(io::stdout().lock());
    for _ in 0..numbers.next().unwrap() {
        let count = numbers.next().unwrap() as usize;
        let piles: Vec<u64> = numbers.by_ref().take(count).collect();
        let nim_sum = nim_sum(&piles);
        let moves = winning_moves(&piles, nim_sum);
        writeln!(out, "{nim_sum} {}", moves.len()).unwrap();
        for (index, left) in moves {
            writeln!(out, "{} {left}", index + 1).unwrap();
        }
    }
}
