//! Wrong: takes a repeated value for a gap.

use std::io::{self, BufWriter, Write};

fn mex(mut values: Vec<u64>) -> u64 {
    values.sort_unstable();
    let mut candidate = 0;
    for value in values {
        // A second copy of the previous value stops the search too.
        if value != candidate {
            break;
        }
        candidate += 1;
    }
    candidate
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|word| word.parse::<u64>().unwrap());
    let mut out = BufWriter::new(io::stdout().lock());
    for _ in 0..numbers.next().unwrap() {
        let n = numbers.next().unwrap() as usize;
        let values: Vec<u64> = numbers.by_ref().take(n).collect();
        writeln!(out, "{}", mex(values)).unwrap();
    }
}
