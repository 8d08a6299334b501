//! Wrong: keeps the tickets in a set, which forgets repeats.

use std::collections::BTreeSet;
use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, m) = (next(), next());
    let sold: Vec<i64> = (0..n).map(|_| next()).collect();
    let shown: Vec<i64> = (0..m).map(|_| next()).collect();
    let mut unused: BTreeSet<i64> = sold.into_iter().collect();
    let refused = shown.iter().filter(|code| !unused.remove(code)).count();
    let lost: Vec<String> = unused.iter().map(i64::to_string).collect();
    println!("{refused}\n{}\n{}", lost.len(), lost.join(" "));
}
