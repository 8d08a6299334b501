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
    // With no stones left, the player to move has lost.
    let mut wins = vec![false];
    for position in 1..BASE.pow(MOST_PILES) {
        wins.push(options(position).any(|(_, _, after)| !wins[after]));
    }
    for _ in 0..numbers.next().unwrap() {
        let count = numbers.next().unwrap() as usize;
        let piles: Vec<u64> = numbers.by_ref().take(count).collect();
        match options(encode(&piles)).find(|&(_, _, after)| !wins[after]) {
            Some((index, left, _)) => writeln!(out, "WIN {} {left}", index + 1).unwrap(),
            None => writeln!(out, "LOSE").unwrap(),
        }
    }
}
