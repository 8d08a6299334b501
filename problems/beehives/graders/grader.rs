//! Makes the input's calls, and prints each total.

mod solution;

use std::io::{self, BufWriter, Write};

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout());
    let hives = &mut solution::Hives::init(next());
    for _ in 0..next() {
        let (kind, a, b) = (next(), next(), next());
        if kind == 1 {
            hives.weigh(a, b as i64);
        } else {
            let total: i64 = hives.total(a, b);
            writeln!(out, "{total}").unwrap();
        }
    }
    out.flush().unwrap();
}
