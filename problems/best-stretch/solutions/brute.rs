//! Scans each range, with the best stretch that ends at each village.

use std::io::{self, BufWriter, Write};

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    let (n, q) = (next(), next());
    let mut profits: Vec<i64> = (0..n).map(|_| next()).collect();
    for _ in 0..q {
        let (kind, first, second) = (next(), next() as usize - 1, next());
        if kind == 1 {
            profits[first] = second;
            continue;
        }
        let (mut ending, mut best) = (0, i64::MIN);
        for profit in &profits[first..second as usize] {
            ending = ending.max(0) + profit;
            best = best.max(ending);
        }
        writeln!(out, "{best}").unwrap();
    }
}
