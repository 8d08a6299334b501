//! Wrong: solves the vertices from the highest number down, whichever way the edges lead.

use std::io::{self, BufWriter, Write};

fn mex(values: &[usize]) -> usize {
    let mut present = vec![false; values.len() + 1];
    for &value in values.iter().filter(|&&value| value < values.len()) {
        present[value] = true;
    }
    present.iter().position(|&found| !found).unwrap()
}

/// A successor with a lower number is not solved yet, so it reads as 0.
fn grundy_numbers(successors: &[Vec<usize>]) -> Vec<usize> {
    let mut grundy = vec![0; successors.len()];
    for (vertex, targets) in successors.iter().enumerate().rev() {
        let reached: Vec<usize> = targets.iter().map(|&to| grundy[to]).collect();
        grundy[vertex] = mex(&reached);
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
        let nim_sum = (0..tokens).fold(0, |sum, _| sum ^ grundy[next() - 1]);
        writeln!(out, "{nim_sum}").unwrap();
    }
}
