//! Searches whole positions by the definition, without splitting them into independent games.

use std::collections::HashMap;
use std::io;

/// The two piles that each move leaves in place of one.
fn moves(size: u64) -> Vec<[u64; 2]> {
    (1..size).map(|left| [left, size - left]).filter(|[left, right]| left < right).collect()
}

fn grundy(mut piles: Vec<u64>, known: &mut HashMap<Vec<u64>, usize>) -> usize {
    piles.retain(|&size| size > 0);
    piles.sort_unstable();
    if let Some(&value) = known.get(&piles) {
        return value;
    }
    // Listing the options first makes a long game run out of memory before it runs out of stack.
    let mut options = Vec::new();
    for (index, &size) in piles.iter().enumerate() {
        for pieces in moves(size) {
            options.push([&piles[..index], &pieces, &piles[index + 1..]].concat());
        }
    }
    let reached: Vec<usize> = options.into_iter().map(|after| grundy(after, known)).collect();
    let mex = (0..=reached.len()).find(|value| !reached.contains(value)).unwrap();
    known.insert(piles, mex);
    mex
}

fn main() {
    let mut known = HashMap::new();
    for line in io::read_to_string(io::stdin()).unwrap().lines().skip(1) {
        let piles = line.split(' ').skip(1).map(|word| word.parse().unwrap()).collect();
        println!("{}", grundy(piles, &mut known));
    }
}
