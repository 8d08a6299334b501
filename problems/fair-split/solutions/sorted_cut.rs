//! Wrong: only cuts the sorted values in two.

use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut values: Vec<i64> = (0..next()).map(|_| next()).collect();
    values.sort_unstable();
    let total: i64 = values.iter().sum();
    let gaps = (0..values.len()).map(|cut| (total - 2 * values[..cut].iter().sum::<i64>()).abs());
    println!("{}", gaps.min().unwrap());
}
