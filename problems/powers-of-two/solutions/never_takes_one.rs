//! Wrong: forgets that 1 is a power of two.

use std::io::{self, BufWriter, Write};

/// With the moves 2, 4, 8, ... the Grundy number is (n / 2) mod 3.
fn grundy(n: &str) -> u32 {
    let digits: Vec<u32> = n.bytes().map(|digit| u32::from(digit - b'0')).collect();
    let digit_sum: u32 = digits.iter().sum();
    let parity = digits.last().unwrap() % 2;
    // Modulo 3, n is the sum of its digits, and halving an even number is doubling it.
    2 * (digit_sum - parity) % 3
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    for n in input.split_ascii_whitespace().skip(1) {
        writeln!(out, "{}", grundy(n)).unwrap();
    }
}
