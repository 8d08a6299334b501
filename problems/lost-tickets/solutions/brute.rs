//! Searches the list of unused tickets for each visitor.

use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, m) = (next(), next());
    let sold: Vec<i64> = (0..n).map(|_| next()).collect();
    let shown: Vec<i64> = (0..m).map(|_| next()).collect();
    let (mut unused, mut refused) = (sold, 0);
    for code in shown {
        match unused.iter().position(|&ticket| ticket == code) {
            Some(index) => {
                unused.remove(index);
            }
            None => refused += 1,
        }
    }
    unused.sort_unstable();
    let lost: Vec<String> = unused.iter().map(i64::to_string).collect();
    println!("{refused}\n{}\n{}", lost.len(), lost.join(" "));
}
