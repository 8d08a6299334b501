//! Adds up the cells of each plot.

use std::io::{self, BufWriter, Write};

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    let (n, m, q) = (next(), next(), next());
    let grid: Vec<Vec<i64>> = (0..n).map(|_| (0..m).map(|_| next()).collect()).collect();
    for _ in 0..q {
        let [top, left, bottom, right] = [(); 4].map(|()| next() as usize);
        let grapes: i64 = grid[top - 1..bottom].iter().flat_map(|row| &row[left - 1..right]).sum();
        writeln!(out, "{grapes}").unwrap();
    }
}
