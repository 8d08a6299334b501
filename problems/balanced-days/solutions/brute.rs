//! Tries every first day, and every last day after it.

use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, target) = (next() as usize, next());
    let days: Vec<i64> = (0..n).map(|_| next()).collect();
    let mut periods = 0;
    for first in 0..n {
        let mut sum = 0;
        for amount in &days[first..] {
            sum += amount;
            periods += i64::from(sum == target);
        }
    }
    println!("{periods}");
}
