//! Looks at every pair for every customer.

use std::io::{self, BufWriter, Write};

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    let (n, q) = (next(), next());
    let prices: Vec<i64> = (0..n).map(|_| next()).collect();
    for _ in 0..q {
        let wanted = next()..=next();
        writeln!(out, "{}", prices.iter().filter(|&price| wanted.contains(price)).count()).unwrap();
    }
}
