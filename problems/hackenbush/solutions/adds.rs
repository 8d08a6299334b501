//! Wrong: adds the values of the branches.

use std::io::{self, BufWriter, Write};

type Edge = (usize, usize);

/// Adding wherever XOR belongs just counts the edges.
fn grundy(edges: &[Edge]) -> usize {
    edges.len()
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    for _ in 0..next() {
        let (_n, m) = (next(), next());
        let edges: Vec<Edge> = (0..m).map(|_| (next(), next())).collect();
        writeln!(out, "{}", grundy(&edges)).unwrap();
    }
}
