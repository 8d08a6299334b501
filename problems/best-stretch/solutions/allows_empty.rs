//! Wrong: allows a stretch with no villages.

use std::io::{self, BufWriter, Write};

#[derive(Clone, Copy)]
struct Part {
    sum: i64,
    prefix: i64,
    suffix: i64,
    best: i64,
}

fn single(a: i64) -> Part {
    Part { sum: a, prefix: a, suffix: a, best: a }
}

fn join(left: Part, right: Part) -> Part {
    Part {
        sum: left.sum + right.sum,
        prefix: left.prefix.max(left.sum + right.prefix),
        suffix: right.suffix.max(left.suffix + right.sum),
        best: left.best.max(right.best).max(left.suffix + right.prefix),
    }
}

fn set(tree: &mut [Part], node: usize, (low, high): (i64, i64), i: i64, a: i64) {
    if low == high {
        tree[node] = single(a);
        return;
    }
    let middle = (low + high) / 2;
    if i <= middle {
        set(tree, 2 * node, (low, middle), i, a);
    } else {
        set(tree, 2 * node + 1, (middle + 1, high), i, a);
    }
    tree[node] = join(tree[2 * node], tree[2 * node + 1]);
}

fn ask(tree: &[Part], node: usize, (low, high): (i64, i64), l: i64, r: i64) -> Part {
    let middle = (low + high) / 2;
    let left = || ask(tree, 2 * node, (low, middle), l, r);
    let right = || ask(tree, 2 * node + 1, (middle + 1, high), l, r);
    if l <= low && high <= r {
        tree[node]
    } else if r <= middle {
        left()
    } else if l > middle {
        right()
    } else {
        join(left(), right())
    }
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    let (n, q) = (next(), next());
    let mut tree = vec![single(0); 4 * n as usize];
    for i in 1..=n {
        set(&mut tree, 1, (1, n), i, next());
    }
    for _ in 0..q {
        if next() == 1 {
            set(&mut tree, 1, (1, n), next(), next());
        } else {
            let best = ask(&tree, 1, (1, n), next(), next()).best;
            writeln!(out, "{}", best.max(0)).unwrap();
        }
    }
}
