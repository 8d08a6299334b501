//! Walks up to the spring for every question.

use std::io::{self, BufWriter, Write};

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    let (n, q) = (next() as usize, next());
    let mut delay: Vec<i64> = (0..n).map(|_| next()).collect();
    let mut neighbours = vec![Vec::new(); n + 1];
    for _ in 1..n {
        let (u, v) = (next() as usize, next() as usize);
        neighbours[u].push(v);
        neighbours[v].push(u);
    }
    let mut parent = vec![0; n + 1];
    let mut waiting = vec![1];
    while let Some(v) = waiting.pop() {
        for &other in &neighbours[v] {
            if other != parent[v] {
                parent[other] = v;
                waiting.push(other);
            }
        }
    }
    for _ in 0..q {
        let (kind, mut v) = (next(), next() as usize);
        if kind == 1 {
            delay[v - 1] = next();
            continue;
        }
        let mut seconds = 0;
        while v != 0 {
            seconds += delay[v - 1];
            v = parent[v];
        }
        writeln!(out, "{seconds}").unwrap();
    }
}
