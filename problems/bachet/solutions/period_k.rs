//! Wrong: takes the period to be k instead of k + 1.

use std::io::{self, BufWriter, Write};

fn grundy(n: u64, k: u64) -> u64 {
    n % k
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
