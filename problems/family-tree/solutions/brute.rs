//! Marks the ancestors of one person, and climbs from the other to the first mark.

use std::io::{self, BufWriter, Write};

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    let (n, q) = (next() as usize, next());
    let mut parents = vec![0; n + 1];
    for _ in 1..n {
        let (parent, child) = (next() as usize, next() as usize);
        parents[child] = parent;
    }
    let mut marks = vec![0; n + 1];
    for question in 1..=q {
        let (mut a, mut b) = (next() as usize, next() as usize);
        while a != 0 {
            marks[a] = question;
            a = parents[a];
        }
        while marks[b] != question {
            b = parents[b];
        }
        writeln!(out, "{b}").unwrap();
    }
}
