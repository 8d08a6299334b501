//! Wrong: counts equal piles once.

use std::collections::HashSet;
use std::io::{self, BufWriter, Write};

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<u64>().unwrap());
    let mut out = BufWriter::new(io::stdout().lock());
    for _ in 0..numbers.next().unwrap() {
        let count = numbers.next().unwrap() as usize;
        let nim_sum = numbers.next().unwrap();
        let sizes: HashSet<u64> = numbers.by_ref().take(count).collect();
        let hidden = sizes.iter().fold(nim_sum, |rest, size| rest ^ size);
        writeln!(out, "{hidden}").unwrap();
    }
}
