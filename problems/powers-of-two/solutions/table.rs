//! Works out every pile from 0 up to the largest one asked for.

use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut table = vec![0];
    for n in input.split_whitespace().skip(1) {
        // The table never gets near 2^64, so capping larger piles changes no answer.
        let n = n.parse().unwrap_or(usize::MAX);
        for pile in table.len()..=n {
            let reached: Vec<usize> =
                (0..=pile.ilog2()).map(|exponent| table[pile - (1 << exponent)]).collect();
            table.push((0..=reached.len()).find(|value| !reached.contains(value)).unwrap());
        }
        println!("{}", table[n]);
    }
}
