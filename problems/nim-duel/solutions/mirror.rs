//! Wrong beyond two piles: makes the largest pile equal to the smallest.

use std::io;

fn nim_sum(piles: &[u64]) -> u64 {
    piles.iter().fold(0, |sum, pile| sum ^ pile)
}

/// A pile's index and the stones to leave in it.
fn choose_move(piles: &[u64]) -> (usize, u64) {
    let largest = *piles.iter().max().unwrap();
    let index = piles.iter().position(|&pile| pile == largest).unwrap();
    let smallest = *piles.iter().min().unwrap();
    // A lone pile has nothing to mirror, so it is emptied.
    (index, if piles.len() > 1 { smallest } else { 0 })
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
        let mut my_turn = nim_sum(&piles) != 0;
        println!("{}", if my_turn { "FIRST" } else { "SECOND" });
        while piles.iter().any(|&pile| pile > 0) {
            if my_turn {
                let (index, left) = choose_move(&piles);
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
