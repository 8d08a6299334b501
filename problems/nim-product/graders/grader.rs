//! Prints the solution's product for each pair of factors.

mod solution;

use std::io::{self, BufWriter, Write};

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<u64>().unwrap());
    let mut out = BufWriter::new(io::stdout());
    for _ in 0..numbers.next().unwrap() {
        let (a, b) = (numbers.next().unwrap(), numbers.next().unwrap());
        let product: u64 = solution::nim_product(a, b);
        writeln!(out, "{product}").unwrap();
    }
    out.flush().unwrap();
}
