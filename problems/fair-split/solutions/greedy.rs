//! Wrong: gives each object, from the dearest down, to whoever has less.

use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut values: Vec<i64> = (0..next()).map(|_| next()).collect();
    values.sort_unstable();
    println!("{}", values.iter().rev().fold(0, |gap: i64, value| (gap - value).abs()));
}
