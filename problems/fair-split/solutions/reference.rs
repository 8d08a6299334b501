//! Gives each object to either share, recursively.

use std::io;

fn best(values: &[i64], gap: i64) -> i64 {
    match values {
        [] => gap.abs(),
        [value, rest @ ..] => best(rest, gap + value).min(best(rest, gap - value)),
    }
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let values: Vec<i64> = (0..next()).map(|_| next()).collect();
    println!("{}", best(&values, 0));
}
