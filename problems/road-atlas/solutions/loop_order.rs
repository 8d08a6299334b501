//! Wrong: has the middle town in the innermost loop.

use std::io::{self, BufWriter, Write};

const INFINITY: i64 = 1_000_000_000_000_000_000;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, m, q) = (next() as usize, next(), next());
    let mut best = vec![INFINITY; n * n];
    for town in 0..n {
        best[town * n + town] = 0;
    }
    for _ in 0..m {
        let (a, b, length) = (next() as usize - 1, next() as usize - 1, next());
        best[a * n + b] = best[a * n + b].min(length);
        best[b * n + a] = best[a * n + b];
    }
    for from in 0..n {
        for to in 0..n {
            for via in 0..n {
                let through = best[from * n + via] + best[via * n + to];
                best[from * n + to] = best[from * n + to].min(through);
            }
        }
    }
    let mut out = BufWriter::new(io::stdout().lock());
    for _ in 0..q {
        let (from, to) = (next() as usize - 1, next() as usize - 1);
        let length = best[from * n + to];
        writeln!(out, "{}", if length == INFINITY { -1 } else { length }).unwrap();
    }
}
