//! Wrong: undoes XOR by subtracting.

use std::io::{self, BufWriter, Write};

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<u64>().unwrap());
    let mut out = BufWriter::new(io::stdout().lock());
    for _ in 0..numbers.next().unwrap() {
        let count = numbers.next().unwrap() as usize;
        let nim_sum = numbers.next().unwrap();
        let visible = numbers.by_ref().take(count).fold(0, |sum, pile| sum ^ pile);
        let hidden = nim_sum.abs_diff(visible);
        writeln!(out, "{hidden}").unwrap();
    }
}
