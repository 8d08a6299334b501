//! Wrong: keeps the total in 32 bits.

use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, k) = (next(), next());
    let trees: Vec<i64> = (0..n).map(|_| next()).collect();
    let total = trees.iter().sum::<i64>() as i32;
    let crates = total.wrapping_add(k as i32 - 1) / k as i32;
    println!("{total}\n{crates}");
}
