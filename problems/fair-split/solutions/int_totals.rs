//! Wrong: keeps the totals in 32 bits.

use std::io;

fn best(values: &[i64], gap: i32) -> i32 {
    match values {
        [] => gap.wrapping_abs(),
        [value, rest @ ..] => best(rest, gap.wrapping_add(*value as i32))
            .min(best(rest, gap.wrapping_sub(*value as i32))),
    }
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let values: Vec<i64> = (0..next()).map(|_| next()).collect();
    println!("{}", best(&values, 0));
}
