//! Wrong: records each prefix sum before it looks.

use std::collections::HashMap;
use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, target) = (next(), next());
    let mut seen = HashMap::from([(0, 1)]);
    let mut sum = 0_i64;
    let mut periods = 0_i64;
    for _ in 0..n {
        sum += next();
        *seen.entry(sum).or_insert(0) += 1;
        periods += seen.get(&(sum - target)).unwrap_or(&0);
    }
    println!("{periods}");
}
