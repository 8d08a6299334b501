//! Wrong: looks only at the last digit.

use std::io::{self, BufWriter, Write};

fn grundy(n: &str) -> u8 {
    let last_digit = n.bytes().last().unwrap() - b'0';
    last_digit % 3
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    for n in input.split_ascii_whitespace().skip(1) {
        writeln!(out, "{}", grundy(n)).unwrap();
    }
}
