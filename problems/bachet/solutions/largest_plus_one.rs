//! Wrong: takes the largest value plus one for the mex.

use std::io::{self, BufWriter, Write};

/// With such a mex the table just counts upwards, whatever k is.
fn grundy(n: u64, _k: u64) -> u64 {
    n
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|word| word.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    for _ in 0..next() {
        let (n, k) = (next(), next());
        writeln!(out, "{}", grundy(n, k)).unwrap();
    }
}
