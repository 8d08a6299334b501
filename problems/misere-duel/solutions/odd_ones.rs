//! Wrong: goes first with an odd number of ones.

use std::io;

fn nim_sum(piles: &[u64]) -> u64 {
    piles.iter().fold(0, |sum, pile| sum ^ pile)
}

fn big_piles(piles: &[u64]) -> usize {
    piles.iter().filter(|&&pile| pile > 1).count()
}

/// A pile's index and the stones to leave in it, to reach nim-sum 0.
fn normal_move(piles: &[u64]) -> (usize, u64) {
    let sum = nim_sum(piles);
    let index = piles.iter().position(|&pile| pile ^ sum < pile).unwrap();
    (index, piles[index] ^ sum)
}

/// Cuts the one big pile so as to leave an odd number of ones, or else takes a one.
fn endgame_move(piles: &[u64]) -> (usize, u64) {
    let ones = piles.iter().filter(|&&pile| pile == 1).count() as u64;
    match piles.iter().position(|&pile| pile > 1) {
        Some(index) => (index, 1 - ones % 2),
        None => (piles.iter().position(|&pile| pile == 1).unwrap(), 0),
    }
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
        // Among ones alone, the nim-sum is 1 when their number is odd.
        let mut my_turn = nim_sum(&piles) != 0;
        println!("{}", if my_turn { "FIRST" } else { "SECOND" });
        while piles.iter().any(|&pile| pile > 0) {
            if my_turn {
                let is_endgame = big_piles(&piles) <= 1;
                let (index, left) =
                    if is_endgame { endgame_move(&piles) } else { normal_move(&piles) };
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
