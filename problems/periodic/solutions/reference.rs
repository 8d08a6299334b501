//! A window of Grundy numbers as long as the largest move decides all that follow it, so when a
//! window comes again, the table has entered a cycle.

use std::collections::HashMap;
use std::io::{self, BufWriter, Write};

/// Every allowed set of moves repeats within this many piles. One test holds them all.
const MOST_PILES: usize = 200;

fn grundy(pile: u64, takes: &[usize]) -> usize {
    let width = *takes.last().unwrap();
    let mut table: Vec<usize> = Vec::new();
    let mut window_starts = HashMap::new();
    for size in 0..MOST_PILES {
        let reached: Vec<usize> =
            takes.iter().filter(|&&take| take <= size).map(|&take| table[size - take]).collect();
        table.push((0..).find(|value| !reached.contains(value)).unwrap());
        if table.len() < width {
            continue;
        }
        let start = table.len() - width;
        if let Some(first) = window_starts.insert(table[start..].to_vec(), start) {
            let (first, period) = (first as u64, (start - first) as u64);
            let same_value = if pile < first { pile } else { first + (pile - first) % period };
            return table[same_value as usize];
        }
    }
    panic!("the moves {takes:?} do not repeat within {MOST_PILES} piles");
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
