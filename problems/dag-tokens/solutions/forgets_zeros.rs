//! Wrong: takes a stored 0 for "not solved yet", and so solves a losing vertex at every visit.

use std::collections::BTreeSet;
use std::io::{self, BufWriter, Write};
use std::thread;

fn grundy(vertex: usize, successors: &[Vec<usize>], known: &mut [usize]) -> usize {
    if known[vertex] == 0 {
        let mut reached = BTreeSet::new();
        for &to in &successors[vertex] {
            reached.insert(grundy(to, successors, known));
        }
        known[vertex] = (0..).find(|value| !reached.contains(value)).unwrap();
    }
    known[vertex]
}

fn solve() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (vertices, edges) = (next(), next());
    let mut successors = vec![Vec::new(); vertices];
    for _ in 0..edges {
        let (from, to) = (next() - 1, next() - 1);
        successors[from].push(to);
    }
    let mut known = vec![0; vertices];
    let mut out = BufWriter::new(io::stdout().lock());
    for _ in 0..next() {
        let tokens = next();
        let nim_sum =
            (0..tokens).fold(0, |sum, _| sum ^ grundy(next() - 1, &successors, &mut known));
        writeln!(out, "{nim_sum}").unwrap();
    }
}

fn main() {
    thread::Builder::new().stack_size(64 << 20).spawn(solve).unwrap().join().unwrap();
}
