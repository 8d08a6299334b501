//! Wrong: reads n into a 64-bit integer.

use std::io::{self, BufWriter, Write};

fn grundy(n: &str) -> i64 {
    // C++ streams and strtoll give the largest 64-bit integer for any number beyond it.
    n.parse().unwrap_or(i64::MAX) % 3
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    for n in input.split_ascii_whitespace().skip(1) {
        writeln!(out, "{}", grundy(n)).unwrap();
    }
}
