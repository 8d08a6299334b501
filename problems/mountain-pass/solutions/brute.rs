//! Scans every walk.

use std::io::{self, BufWriter, Write};

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    let (n, q) = (next(), next());
    let heights: Vec<i32> = (0..n).map(|_| next() as i32).collect();
    for _ in 0..q {
        let (l, r) = (next() as usize, next() as usize);
        writeln!(out, "{}", heights[l - 1..r].iter().copied().fold(0, i32::max)).unwrap();
    }
}
