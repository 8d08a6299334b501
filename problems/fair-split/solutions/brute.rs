//! Adds up each subset, taken as the bits of a number.

use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let values: Vec<i64> = (0..next()).map(|_| next()).collect();
    let total: i64 = values.iter().sum();
    let share = |mask: u32| -> i64 {
        (0..values.len()).filter(|i| mask >> i & 1 == 1).map(|i| values[i]).sum()
    };
    let gaps = (0..1 << values.len()).map(|mask| (total - 2 * share(mask)).abs());
    println!("{}", gaps.min().unwrap());
}
