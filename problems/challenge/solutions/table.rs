//! Solves every small position once, in a table that all the cases share.

use std::io::{self, BufWriter, Write};

const MOST_PILES: u32 = 4;
/// A position is a number in this base, with one digit for each pile.
const BASE: usize = 21;

fn encode(piles: &[u64]) -> usize {
    let fits = piles.len() <= MOST_PILES as usize && piles.iter().all(|&pile| pile < BASE as u64);
    assert!(fits, "the position is too big for the table");
    piles.iter().rev().fold(0, |position, &pile| position * BASE + pile as usize)
}

/// Every move, as a pile's index, the stones left in it and the smaller position that results.
fn options(position: usize) -> impl Iterator<Item = (u32, usize, usize)> {
    (0..MOST_PILES).flat_map(move |index| {
        let weight = BASE.pow(index);
        let pile = position / weight % BASE;
        (0..pile).map(move |left| (index, left, position - (pile - left) * weight))
    })
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<u64>().unwrap());
    let mut out = BufWriter::new(io::stdout().lock());
    let mut grundy: Vec<u32> = Vec::new();
    for position in 0..BASE.pow(MOST_PILES) {
        // Bit g is set when a move reaches Grundy number g, so the mex is the lowest clear bit.
        let reached =
            options(position).fold(0u128, |bits, (_, _, after)| bits | (1 << grundy[after]));
        grundy.push(reached.trailing_ones());
    }
    for _ in 0..numbers.next().unwrap() {
        let count = numbers.next().unwrap() as usize;
        let piles: Vec<u64> = numbers.by_ref().take(count).collect();
        let position = encode(&piles);
        let nim_sum = grundy[position];
        let moves: Vec<(u32, usize)> = options(position)
            .filter_map(|(index, left, after)| (grundy[after] == 0).then_some((index, left)))
            .collect();
        writeln!(out, "{nim_sum} {}", moves.len()).unwrap();
        for (index, left) in moves {
            writeln!(out, "{} {left}", index + 1).unwrap();
        }
    }
}
