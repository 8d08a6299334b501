//! Wrong: keeps the piles in 32 bits.

use std::io::{self, BufWriter, Write};

fn winning_moves(piles: &[i32], nim_sum: i32) -> Vec<(usize, i32)> {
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
        let piles: Vec<i32> = numbers.by_ref().take(count).map(|pile| pile as i32).collect();
        let nim_sum = piles.iter().fold(0, |sum, pile| sum ^ pile);
        let moves = winning_moves(&piles, nim_sum);
        writeln!(out, "{nim_sum} {}", moves.len()).unwrap();
        for (index, left) in moves {
            writeln!(out, "{} {left}", index + 1).unwrap();
        }
    }
}
