//! Wrong: keeps the piles in 32 bits.

use std::io::{self, BufWriter, Write};

fn winning_move(piles: &[i32]) -> Option<(usize, i32)> {
    let ones = piles.iter().filter(|&&pile| pile == 1).count();
    let big_piles = piles.iter().filter(|&&pile| pile > 1).count();
    let ones_are_odd = ones % 2 == 1;
    match big_piles {
        0 if ones_are_odd => None,
        0 => Some((piles.iter().position(|&pile| pile == 1)?, 0)),
        1 => Some((piles.iter().position(|&pile| pile > 1)?, if ones_are_odd { 0 } else { 1 })),
        _ => {
            let nim_sum = piles.iter().fold(0, |sum, pile| sum ^ pile);
            let index = piles.iter().position(|&pile| pile ^ nim_sum < pile)?;
            Some((index, piles[index] ^ nim_sum))
        }
    }
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<u64>().unwrap());
    let mut out = BufWriter::new(io::stdout().lock());
    for _ in 0..numbers.next().unwrap() {
        let count = numbers.next().unwrap() as usize;
        let piles: Vec<i32> = numbers.by_ref().take(count).map(|pile| pile as i32).collect();
        match winning_move(&piles) {
            Some((index, left)) => writeln!(out, "WIN {} {left}", index + 1).unwrap(),
            None => writeln!(out, "LOSE").unwrap(),
        }
    }
}
