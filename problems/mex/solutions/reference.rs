use std::io::{self, BufWriter, Write};

fn mex(values: &[u64]) -> usize {
    // n values cannot cover all of 0..=n, so only those below n matter.
    let n = values.len();
    let mut present = vec![false; n];
    for &value in values {
        if value < n as u64 {
            present[value as usize] = true;
        }
    }
    present.iter().position(|&marked| !marked).unwrap_or(n)
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|word| word.parse::<u64>().unwrap());
    let mut out = BufWriter::new(io::stdout().lock());
    for _ in 0..numbers.next().unwrap() {
        let n = numbers.next().unwrap() as usize;
        let values: Vec<u64> = numbers.by_ref().take(n).collect();
        writeln!(out, "{}", mex(&values)).unwrap();
    }
}
