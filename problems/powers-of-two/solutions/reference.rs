use std::io::{self, BufWriter, Write};

/// The Grundy number is n mod 3, and n leaves the same remainder as the sum of its digits.
fn grundy(n: &str) -> u32 {
    let digit_sum: u32 = n.bytes().map(|digit| u32::from(digit - b'0')).sum();
    digit_sum % 3
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    for n in input.split_ascii_whitespace().skip(1) {
        writeln!(out, "{}", grundy(n)).unwrap();
    }
}
