//! Does each job terrace by terrace.

use std::io::{self, BufWriter, Write};

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    let mut soil = vec![0; next() as usize + 1];
    for _ in 0..next() {
        let (kind, l, r) = (next(), next() as usize, next() as usize);
        let x = if kind == 3 { 0 } else { next() };
        match kind {
            1 => soil[l..=r].iter_mut().for_each(|sacks| *sacks += x),
            2 => soil[l..=r].fill(x),
            _ => writeln!(out, "{}", soil[l..=r].iter().sum::<i64>()).unwrap(),
        }
    }
}
