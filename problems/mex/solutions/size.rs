//! Wrong: counts the different values.

use std::collections::HashSet;
use std::io::{self, BufWriter, Write};

fn mex(values: &HashSet<u64>) -> usize {
    values.len()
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
