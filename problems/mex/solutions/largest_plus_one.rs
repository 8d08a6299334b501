//! Wrong: takes the largest value plus one for the mex.

use std::io::{self, BufWriter, Write};

fn mex(values: &[u64]) -> u64 {
    values.iter().max().map_or(0, |largest| largest + 1)
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|word| word.parse::<u64>().unwrap());
    let mut out = BufWriter::new(io::stdout().lock());
    for _ in 0..numbers.next().unwrap() {
        let n = numbers.next().unwrap() as usize;
        let values: Vec<u64> = numbers.by_ref().take(n).collect();
        writeln!(out, "{}", mex(&values)).unwrap();
    }
}
