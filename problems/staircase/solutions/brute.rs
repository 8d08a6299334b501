//! Searches the game tree: a move wins when it leaves the opponent no winning move.

use std::collections::HashMap;
use std::io::{self, BufWriter, Write};

type Move = (usize, u64);

fn winning_move(coins: Vec<u64>, known: &mut HashMap<Vec<u64>, Option<Move>>) -> Option<Move> {
    if let Some(&answer) = known.get(&coins) {
        return answer;
    }
    let mut moves =
        (1..coins.len()).flat_map(|step| (1..=coins[step]).rev().map(move |count| (step, count)));
    let answer = moves.find(|&(step, count)| {
        let mut after = coins.clone();
        after[step] -= count;
        after[step - 1] = after[step - 1].saturating_add(count);
        winning_move(after, known).is_none()
    });
    known.insert(coins, answer);
    answer
}

fn solve() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    for _ in 0..next() {
        let n = next();
        let coins: Vec<u64> = (0..n).map(|_| next()).collect();
        match winning_move(coins, &mut HashMap::new()) {
            Some((step, count)) => writeln!(out, "WIN {step} {count}").unwrap(),
            None => writeln!(out, "LOSE").unwrap(),
        }
    }
}

fn main() {
    // A long game needs a deep stack.
    std::thread::Builder::new().stack_size(64 << 20).spawn(solve).unwrap().join().unwrap();
}
