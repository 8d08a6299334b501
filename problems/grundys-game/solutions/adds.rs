//! Wrong: adds the two piles that a move leaves.

use std::io::{self, BufWriter, Write};

/// The Grundy numbers of the piles of 0 to `largest` stones.
fn tabulate(largest: usize) -> Vec<usize> {
    let mut table = vec![0];
    for n in 1..=largest {
        // A Grundy number is at most the number of moves, so any sum of two is below n.
        let mut reached = vec![false; n + 1];
        for smaller in 1..=(n - 1) / 2 {
            reached[table[smaller] + table[n - smaller]] = true;
        }
        table.push(reached.iter().position(|&is_reached| !is_reached).unwrap());
    }
    table
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut cases: Vec<Vec<usize>> = Vec::new();
    for _ in 0..numbers.next().unwrap() {
        let count = numbers.next().unwrap();
        cases.push(numbers.by_ref().take(count).collect());
    }
    let table = tabulate(*cases.iter().flatten().max().unwrap());
    let mut out = BufWriter::new(io::stdout().lock());
    for piles in cases {
        writeln!(out, "{}", piles.iter().fold(0, |sum, &pile| sum ^ table[pile])).unwrap();
    }
}
