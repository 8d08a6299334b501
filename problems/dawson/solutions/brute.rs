//! Searches whole positions by the definition, without splitting them into independent games.

use std::collections::HashMap;
use std::io;

/// The two rows that each move leaves in place of one.
fn moves(size: u64) -> impl Iterator<Item = [u64; 2]> {
    (1..=size).map(move |square| [square.saturating_sub(2), size.saturating_sub(square + 1)])
}

fn grundy(mut rows: Vec<u64>, known: &mut HashMap<Vec<u64>, usize>) -> usize {
    rows.retain(|&size| size > 0);
    rows.sort_unstable();
    if let Some(&value) = known.get(&rows) {
        return value;
    }
    // Listing the options first makes a long game run out of memory before it runs out of stack.
    let mut options = Vec::new();
    for (index, &size) in rows.iter().enumerate() {
        for pieces in moves(size) {
            options.push([&rows[..index], &pieces, &rows[index + 1..]].concat());
        }
    }
    let reached: Vec<usize> = options.into_iter().map(|after| grundy(after, known)).collect();
    let mex = (0..=reached.len()).find(|value| !reached.contains(value)).unwrap();
    known.insert(rows, mex);
    mex
}

fn main() {
    let mut known = HashMap::new();
    for line in io::read_to_string(io::stdin()).unwrap().lines().skip(1) {
        let rows = line.split(' ').skip(1).map(|word| word.parse().unwrap()).collect();
        println!("{}", grundy(rows, &mut known));
    }
}
