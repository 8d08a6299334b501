//! Wrong: searches from the smallest value instead of from 0.

use std::collections::HashSet;
use std::io::{self, BufWriter, Write};

fn mex(values: &HashSet<u64>) -> u64 {
    let mut candidate = values.iter().copied().min().unwrap_or(0);
    while values.contains(&candidate) {
        candidate += 1;
    }
    candidate
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|word| word.parse::<u64>().unwrap());
    let mut out = BufWriter::new(io::stdout().lock());
    for _ in 0..numbers.next().unwrap() {
        let n = numbers.next().unwrap() as usize;
        let values: HashSet<u64> = numbers.by_ref().take(n).collect();
        writeln!(out, "{}", mex(&values)).unwrap();
    }
}
