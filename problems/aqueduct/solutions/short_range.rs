//! Wrong: leaves the subtree's last vertex out of its range.

use std::io::{self, BufWriter, Write};

fn add(tree: &mut [i64], mut i: usize, change: i64) {
    while i < tree.len() {
        tree[i] += change;
        i += 1 << i.trailing_zeros();
    }
}

fn prefix(tree: &[i64], mut i: usize) -> i64 {
    let mut sum = 0;
    while i > 0 {
        sum += tree[i];
        i &= i - 1;
    }
    sum
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    let (n, q) = (next() as usize, next());
    let mut delay: Vec<i64> = (0..n).map(|_| next()).collect();
    let mut neighbours = vec![Vec::new(); n];
    for _ in 1..n {
        let (u, v) = (next() as usize - 1, next() as usize - 1);
        neighbours[u].push(v);
        neighbours[v].push(u);
    }
    let (mut first, mut last, mut clock) = (vec![0; n], vec![0; n], 0);
    let mut stack = vec![(0, false)];
    while let Some((v, leaving)) = stack.pop() {
        if leaving {
            last[v] = clock;
        } else if first[v] == 0 {
            clock += 1;
            first[v] = clock;
            stack.push((v, true));
            stack.extend(neighbours[v].iter().rev().map(|&other| (other, false)));
        }
    }
    let mut tree = vec![0; n + 1];
    let spread = |tree: &mut [i64], v: usize, change: i64| {
        add(tree, first[v], change);
        add(tree, last[v], -change);
    };
    for (v, &seconds) in delay.iter().enumerate() {
        spread(&mut tree, v, seconds);
    }
    for _ in 0..q {
        let (kind, v) = (next(), next() as usize - 1);
        if kind == 1 {
            let x = next();
            spread(&mut tree, v, x - delay[v]);
            delay[v] = x;
        } else {
            writeln!(out, "{}", prefix(&tree, first[v])).unwrap();
        }
    }
}
