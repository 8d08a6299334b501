//! Subtracts one prefix sum from another.

use std::io::{self, BufWriter, Write};

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    let (n, q) = (next() as usize, next());
    let mut prefix = vec![0_i64; n + 1];
    for day in 1..=n {
        prefix[day] = prefix[day - 1] + next();
    }
    for _ in 0..q {
        let (left, right) = (next() as usize, next() as usize);
        writeln!(out, "{}", prefix[right] - prefix[left - 1]).unwrap();
    }
}
