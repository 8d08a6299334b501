//! A segment tree of sums, in which a node may owe its children a clearing and then an addition.

use std::io::{self, BufWriter, Write};

#[derive(Clone, Copy, Default)]
struct Change {
    clear: bool,
    add: i64,
}

struct Tree {
    sum: Vec<i64>,
    owed: Vec<Change>,
}

impl Tree {
    fn mark(&mut self, node: usize, length: i64, change: Change) {
        if change.clear {
            self.sum[node] = 0;
            self.owed[node] = Change { clear: true, add: 0 };
        }
        self.sum[node] += change.add * length;
        self.owed[node].add += change.add;
    }

    /// Makes the change on `l..=r`, if there is one, and returns the sum there.
    fn visit(
        &mut self,
        node: usize,
        (low, high): (i64, i64),
        (l, r): (i64, i64),
        change: Option<Change>,
    ) -> i64 {
        if r < low || high < l {
            return 0;
        }
        if l <= low && high <= r {
            self.mark(node, high - low + 1, change.unwrap_or_default());
            return self.sum[node];
        }
        let middle = (low + high) / 2;
        let owed = std::mem::take(&mut self.owed[node]);
        self.mark(2 * node, middle - low + 1, owed);
        self.mark(2 * node + 1, high - middle, owed);
        let left = self.visit(2 * node, (low, middle), (l, r), change);
        let right = self.visit(2 * node + 1, (middle + 1, high), (l, r), change);
        self.sum[node] = self.sum[2 * node] + self.sum[2 * node + 1];
        left + right
    }
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    let (n, q) = (next(), next());
    let nodes = 4 * n as usize;
    let mut tree = Tree { sum: vec![0; nodes], owed: vec![Change::default(); nodes] };
    for _ in 0..q {
        let (kind, l, r) = (next(), next(), next());
        let change = (kind != 3).then(|| Change { clear: kind == 2, add: next() });
        let sum = tree.visit(1, (1, n), (l, r), change);
        if kind == 3 {
            writeln!(out, "{sum}").unwrap();
        }
    }
}
