//! Wrong: takes the period to be the smallest move plus the largest.

use std::io::{self, BufWriter, Write};

/// The Grundy number of the first pile that `table` does not hold.
fn next_value(table: &[usize], takes: &[usize]) -> usize {
    let size = table.len();
    let reached: Vec<usize> =
        takes.iter().filter(|&&take| take <= size).map(|&take| table[size - take]).collect();
    (0..).find(|value| !reached.contains(value)).unwrap()
}

fn grundy(pile: u64, takes: &[usize]) -> usize {
    let period = takes[0] + takes[takes.len() - 1];
    let remainder = (pile % period as u64) as usize;
    let mut table = Vec::new();
    for _ in 0..=remainder {
        table.push(next_value(&table, takes));
    }
    table[remainder]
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
