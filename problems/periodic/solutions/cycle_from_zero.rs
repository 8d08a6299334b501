//! Wrong: takes the cycle to start at the empty pile.

use std::collections::HashMap;
use std::io::{self, BufWriter, Write};

/// The Grundy number of the first pile that `table` does not hold.
fn next_value(table: &[usize], takes: &[usize]) -> usize {
    let size = table.len();
    let reached: Vec<usize> =
        takes.iter().filter(|&&take| take <= size).map(|&take| table[size - take]).collect();
    (0..).find(|value| !reached.contains(value)).unwrap()
}

fn grundy(pile: u64, takes: &[usize]) -> usize {
    let width = *takes.last().unwrap();
    let mut table = Vec::new();
    let mut window_ends = HashMap::new();
    for size in 0..=pile {
        table.push(next_value(&table, takes));
        let window = table[table.len().saturating_sub(width)..].to_vec();
        if let Some(first) = window_ends.insert(window, size) {
            let period = size - first;
            return table[(pile % period) as usize];
        }
    }
    // The table reached the pile before any window came again.
    table[pile as usize]
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<u64>().unwrap());
    let mut out = BufWriter::new(io::stdout().lock());
    for _ in 0..numbers.next().unwrap() {
        let pile = numbers.next().unwrap();
        let count = numbers.next().unwrap() as usize;
        let takes: Vec<usize> = numbers.by_ref().take(count).map(|take| take as usize).collect();
        writeln!(out, "{}", grundy(pile, &takes)).unwrap();
    }
}
