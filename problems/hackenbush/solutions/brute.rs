//! Searches the game tree: tries every cut and takes the mex.

use std::collections::HashMap;
use std::io::{self, BufWriter, Write};

type Edge = (usize, usize);

/// The edges that stay connected to the ground when edge number `cut` goes.
fn after_cut(n: usize, edges: &[Edge], cut: usize) -> Vec<Edge> {
    let mut left = edges.to_vec();
    left.remove(cut);
    let mut grounded = vec![false; n];
    grounded[0] = true;
    while let Some(&(u, v)) = left.iter().find(|&&(u, v)| grounded[u] != grounded[v]) {
        (grounded[u], grounded[v]) = (true, true);
    }
    left.retain(|&(u, _)| grounded[u]);
    left
}

fn grundy(n: usize, edges: Vec<Edge>, known: &mut HashMap<Vec<Edge>, usize>) -> usize {
    if let Some(&value) = known.get(&edges) {
        return value;
    }
    let options: Vec<usize> =
        (0..edges.len()).map(|cut| grundy(n, after_cut(n, &edges, cut), known)).collect();
    let mut mex = 0;
    while options.contains(&mex) {
        mex += 1;
    }
    known.insert(edges, mex);
    mex
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    for _ in 0..next() {
        let (n, m) = (next(), next());
        let edges: Vec<Edge> = (0..m).map(|_| (next(), next())).collect();
        writeln!(out, "{}", grundy(n, edges, &mut HashMap::new())).unwrap();
    }
}
