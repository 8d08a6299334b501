//! Tries every pair.

use std::io::{self, BufWriter, Write};

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    let n = next();
    let speeds: Vec<i32> = (0..n).map(|_| next() as i32).collect();
    let mut overtakes = 0;
    for (ahead, &speed) in speeds.iter().enumerate() {
        overtakes += speeds[..ahead].iter().filter(|&&behind| behind > speed).count();
    }
    writeln!(out, "{overtakes}").unwrap();
}
