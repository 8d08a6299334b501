//! Wrong: tries the short jumps first.

use std::io::{self, BufWriter, Write};

fn ancestor(up: &[Vec<usize>], depth: &[usize], a: usize, b: usize) -> usize {
    let (mut a, mut b) = if depth[a] < depth[b] { (b, a) } else { (a, b) };
    for (level, jump) in up.iter().enumerate().rev() {
        if depth[a] >= depth[b] + (1 << level) {
            a = jump[a];
        }
    }
    if a == b {
        return a;
    }
    for jump in up {
        if jump[a] != jump[b] {
            (a, b) = (jump[a], jump[b]);
        }
    }
    up[0][a]
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    let (n, q) = (next() as usize, next());
    let levels = n.ilog2() as usize + 1;
    let mut up = vec![vec![0; n + 1]; levels];
    let mut children = vec![Vec::new(); n + 1];
    for _ in 1..n {
        let (parent, child) = (next() as usize, next() as usize);
        up[0][child] = parent;
        children[parent].push(child);
    }
    let mut depth = vec![0; n + 1];
    let mut waiting = vec![1];
    while let Some(person) = waiting.pop() {
        for &child in &children[person] {
            depth[child] = depth[person] + 1;
            waiting.push(child);
        }
    }
    for level in 1..levels {
        for person in 1..=n {
            up[level][person] = up[level - 1][up[level - 1][person]];
        }
    }
    for _ in 0..q {
        writeln!(out, "{}", ancestor(&up, &depth, next() as usize, next() as usize)).unwrap();
    }
}
