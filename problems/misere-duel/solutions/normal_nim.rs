//! Wrong: plays normal Nim.

use std::io;

/// A pile's index and the stones to leave in it, or `None` if it finds no move.
fn winning_move(piles: &[u64]) -> Option<(usize, u64)> {
    let nim_sum = piles.iter().fold(0, |sum, pile| sum ^ pile);
    let index = piles.iter().position(|&pile| pile ^ nim_sum < pile)?;
    Some((index, piles[index] ^ nim_sum))
}

fn read_numbers() -> Vec<u64> {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    line.split_ascii_whitespace().map(|word| word.parse().unwrap()).collect()
}

// `println!` flushes each line, so the judge sees it at once.
fn main() {
    for _ in 0..read_numbers()[0] {
        let _count = read_numbers();
        let mut piles = read_numbers();
        let mut my_turn = winning_move(&piles).is_some();
        println!("{}", if my_turn { "FIRST" } else { "SECOND" });
        while piles.iter().any(|&pile| pile > 0) {
            if my_turn {
                let (index, left) = winning_move(&piles).unwrap();
                piles[index] = left;
                println!("{} {left}", index + 1);
            } else {
                let reply = read_numbers();
                piles[reply[0] as usize - 1] = reply[1];
            }
            my_turn = !my_turn;
        }
    }
}
