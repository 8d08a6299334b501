//! Wrong: counts the tokens on one vertex as one.

use std::collections::HashSet;
use std::io::{self, BufWriter, Write};

fn mex(values: &[usize]) -> usize {
    let mut present = vec![false; values.len() + 1];
    for &value in values.iter().filter(|&&value| value < values.len()) {
        present[value] = true;
    }
    present.iter().position(|&found| !found).unwrap()
}

/// Works back from the dead ends: a vertex is ready once all its successors have their numbers.
fn grundy_numbers(successors: &[Vec<usize>]) -> Vec<usize> {
    let vertices = successors.len();
    let mut predecessors = vec![Vec::new(); vertices];
    for (from, targets) in successors.iter().enumerate() {
        for &to in targets {
            predecessors[to].push(from);
        }
    }
    let mut waiting_for: Vec<usize> = successors.iter().map(Vec::len).collect();
    let mut ready: Vec<usize> = (0..vertices).filter(|&vertex| waiting_for[vertex] == 0).collect();
    let mut grundy = vec![0; vertices];
    while let Some(vertex) = ready.pop() {
        let reached: Vec<usize> = successors[vertex].iter().map(|&to| grundy[to]).collect();
        grundy[vertex] = mex(&reached);
        for &from in &predecessors[vertex] {
            waiting_for[from] -= 1;
            if waiting_for[from] == 0 {
                ready.push(from);
            }
        }
    }
    grundy
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (vertices, edges) = (next(), next());
    let mut successors = vec![Vec::new(); vertices];
    for _ in 0..edges {
        let (from, to) = (next() - 1, next() - 1);
        successors[from].push(to);
    }
    let grundy = grundy_numbers(&successors);
    let mut out = BufWriter::new(io::stdout().lock());
    for _ in 0..next() {
        let tokens = next();
        let occupied: HashSet<usize> = (0..tokens).map(|_| next() - 1).collect();
        let nim_sum = occupied.iter().fold(0, |sum, &vertex| sum ^ grundy[vertex]);
        writeln!(out, "{nim_sum}").unwrap();
    }
}
