//! Keeps the number of unused tickets of each code in a map.

use std::collections::BTreeMap;
use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, m) = (next(), next());
    let sold: Vec<i64> = (0..n).map(|_| next()).collect();
    let shown: Vec<i64> = (0..m).map(|_| next()).collect();
    let mut unused = BTreeMap::new();
    for code in sold {
        *unused.entry(code).or_insert(0) += 1;
    }
    let mut refused = 0;
    for code in shown {
        let count = unused.entry(code).or_insert(0);
        if *count > 0 {
            *count -= 1;
        } else {
            refused += 1;
        }
    }
    let lost: Vec<String> = unused
        .into_iter()
        .flat_map(|(code, count)| (0..count).map(move |_| code.to_string()))
        .collect();
    println!("{refused}\n{}\n{}", lost.len(), lost.join(" "));
}
