//! Tries every size for the hidden pile. It never uses XOR: the nim-sum of two piles is their
//! Grundy number, found by searching the game.

use std::collections::{HashMap, HashSet};
use std::io;

fn grundy(first: u64, second: u64, known: &mut HashMap<(u64, u64), u64>) -> u64 {
    if let Some(&value) = known.get(&(first, second)) {
        return value;
    }
    let moves = (0..first).map(|left| (left, second)).chain((0..second).map(|left| (first, left)));
    let mut reached = HashSet::new();
    for (first, second) in moves {
        reached.insert(grundy(first, second, known));
    }
    let mex = (0..).find(|value| !reached.contains(value)).unwrap();
    known.insert((first, second), mex);
    mex
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<u64>().unwrap());
    let mut known = HashMap::new();
    for _ in 0..numbers.next().unwrap() {
        let count = numbers.next().unwrap() as usize;
        let nim_sum = numbers.next().unwrap();
        let visible =
            numbers.by_ref().take(count).fold(0, |sum, pile| grundy(sum, pile, &mut known));
        let hidden = (0..).find(|&size| grundy(visible, size, &mut known) == nim_sum).unwrap();
        println!("{hidden}");
    }
}
