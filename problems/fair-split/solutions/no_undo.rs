//! Wrong: adds an object to a shared total, and never takes it out.

use std::io;

fn best(values: &[i64], share: &mut i64, total: i64) -> i64 {
    let [value, rest @ ..] = values else { return (total - 2 * *share).abs() };
    let without = best(rest, share, total);
    *share += value;
    without.min(best(rest, share, total))
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let values: Vec<i64> = (0..next()).map(|_| next()).collect();
    println!("{}", best(&values, &mut 0, values.iter().sum()));
}
