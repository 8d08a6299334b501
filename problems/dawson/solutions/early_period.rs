//! Wrong: trusts the period before its last exception.

use std::collections::HashSet;
use std::io::{self, BufWriter, Write};

const PERIOD: usize = 34;
const PERIOD_START: usize = 34;

/// The Grundy numbers of the rows shorter than `len`.
fn tabulate(len: usize) -> Vec<usize> {
    let mut table = vec![0];
    for n in 1..len {
        let mut reached = HashSet::new();
        for square in 1..=n {
            // At an end of the row there is no neighbour to remove.
            let (left, right) = (square.saturating_sub(2), n.saturating_sub(square + 1));
            reached.insert(table[left] ^ table[right]);
        }
        table.push((0..=reached.len()).find(|value| !reached.contains(value)).unwrap());
    }
    table
}

fn grundy(table: &[usize], row: u64) -> usize {
    match row.checked_sub(PERIOD_START as u64) {
        Some(beyond) => table[PERIOD_START + (beyond % PERIOD as u64) as usize],
        None => table[row as usize],
    }
}

fn main() {
    let table = tabulate(PERIOD_START + PERIOD);
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<u64>().unwrap());
    let mut out = BufWriter::new(io::stdout().lock());
    for _ in 0..numbers.next().unwrap() {
        let count = numbers.next().unwrap() as usize;
        let nim_sum = numbers.by_ref().take(count).fold(0, |sum, row| sum ^ grundy(&table, row));
        writeln!(out, "{nim_sum}").unwrap();
    }
}
