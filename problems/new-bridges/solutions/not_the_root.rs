//! Wrong: hangs the bridge's end, not its root, under the other group.

use std::io::{self, BufWriter, Write};

fn root(parent: &mut [usize], mut islet: usize) -> usize {
    while parent[islet] != islet {
        parent[islet] = parent[parent[islet]];
        islet = parent[islet];
    }
    islet
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, m) = (next() as usize, next());
    let mut people: Vec<i64> = (0..n).map(|_| next()).collect();
    let mut parent: Vec<usize> = (0..n).collect();
    let mut pairs = 0_i64;
    let mut out = BufWriter::new(io::stdout().lock());
    for _ in 0..m {
        let (a, b) = (next() as usize - 1, next() as usize - 1);
        let (first, second) = (root(&mut parent, a), root(&mut parent, b));
        if first != second {
            pairs = pairs.wrapping_add(people[first].wrapping_mul(people[second]));
            parent[a] = second;
            people[second] = people[second].wrapping_add(people[first]);
        }
        writeln!(out, "{pairs}").unwrap();
    }
}
