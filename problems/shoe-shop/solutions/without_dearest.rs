//! Wrong: leaves out the price r.

use std::io::{self, BufWriter, Write};

/// How many prices are below `limit`.
fn below(prices: &[i64], limit: i64) -> i64 {
    let (mut low, mut high) = (0, prices.len());
    while low < high {
        let middle = (low + high) / 2;
        if prices[middle] < limit {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    low as i64
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    let (n, q) = (next(), next());
    let mut prices: Vec<i64> = (0..n).map(|_| next()).collect();
    prices.sort_unstable();
    for _ in 0..q {
        let (least, most) = (next(), next());
        writeln!(out, "{}", below(&prices, most) - below(&prices, least)).unwrap();
    }
}
