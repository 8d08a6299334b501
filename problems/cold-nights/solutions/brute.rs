//! Scans every window.

use std::io::{self, BufWriter, Write};

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    let (n, k) = (next() as usize, next() as usize);
    let t: Vec<i32> = (0..n).map(|_| next() as i32).collect();
    for window in t.windows(k) {
        writeln!(out, "{}", window.iter().copied().fold(i32::MAX, i32::min)).unwrap();
    }
}
