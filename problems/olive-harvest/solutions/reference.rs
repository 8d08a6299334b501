//! Adds up the olives, and divides rounding up.

use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, k) = (next(), next());
    let trees: Vec<i64> = (0..n).map(|_| next()).collect();
    let total: i64 = trees.iter().sum();
    let crates = (total + k - 1) / k;
    println!("{total}\n{crates}");
}
