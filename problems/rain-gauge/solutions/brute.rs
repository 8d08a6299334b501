//! Adds up the days of each query.

use std::io::{self, BufWriter, Write};

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    let (n, q) = (next(), next());
    let rain: Vec<i64> = (0..n).map(|_| next()).collect();
    for _ in 0..q {
        let (left, right) = (next() as usize, next() as usize);
        writeln!(out, "{}", rain[left - 1..right].iter().sum::<i64>()).unwrap();
    }
}
