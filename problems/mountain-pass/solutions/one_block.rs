//! Wrong: looks only at the block that starts at l.

use std::io::{self, BufWriter, Write};

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    let (n, q) = (next() as usize, next());
    let mut highest = vec![vec![0; n + 1]; n.ilog2() as usize + 1];
    highest[0][1..].fill_with(|| next() as i32);
    for level in 1..highest.len() {
        let half = 1 << (level - 1);
        for i in 1..=n + 1 - 2 * half {
            highest[level][i] = highest[level - 1][i].max(highest[level - 1][i + half]);
        }
    }
    for _ in 0..q {
        let (l, r) = (next() as usize, next() as usize);
        let level = (r - l + 1).ilog2() as usize;
        let answer = highest[level][l];
        writeln!(out, "{answer}").unwrap();
    }
}
