//! Wrong: keeps n and k in floating point.

use std::io::{self, BufWriter, Write};

/// The formula is right, but an `f64` rounds the integers above 2^53.
fn grundy(n: f64, k: f64) -> u64 {
    (n % (k + 1.0)) as u64
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|word| word.parse::<f64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    for _ in 0..next() as usize {
        let (n, k) = (next(), next());
        writeln!(out, "{}", grundy(n, k)).unwrap();
    }
}
