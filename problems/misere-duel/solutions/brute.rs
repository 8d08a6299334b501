//! Searches the game tree before each move, remembering the positions seen.

use std::collections::HashMap;
use std::io;

/// A pile's index and the stones to leave in it, or `None` if every move loses.
fn winning_move(piles: &[u64], known: &mut HashMap<Vec<u64>, bool>) -> Option<(usize, u64)> {
    let mut after = piles.to_vec();
    for (index, &pile) in piles.iter().enumerate() {
        for left in 0..pile {
            after[index] = left;
            if !wins(&after, known) {
                return Some((index, left));
            }
        }
        after[index] = pile;
    }
    None
}

fn wins(piles: &[u64], known: &mut HashMap<Vec<u64>, bool>) -> bool {
    if let Some(&result) = known.get(piles) {
        return result;
    }
    // With no stones left, the opponent has just taken the last one.
    let result = piles.iter().all(|&pile| pile == 0) || winning_move(piles, known).is_some();
    known.insert(piles.to_vec(), result);
    result
}

fn read_numbers() -> Vec<u64> {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    line.split_ascii_whitespace().map(|word| word.parse().unwrap()).collect()
}

// `println!` flushes each line, so the judge sees it at once.
fn main() {
    let mut known = HashMap::new();
    for _ in 0..read_numbers()[0] {
        let _count = read_numbers();
        let mut piles = read_numbers();
        let mut my_turn = winning_move(&piles, &mut known).is_some();
        println!("{}", if my_turn { "FIRST" } else { "SECOND" });
        while piles.iter().any(|&pile| pile > 0) {
            if my_turn {
                let (index, left) = winning_move(&piles, &mut known).unwrap();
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
