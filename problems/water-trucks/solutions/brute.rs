//! Adds one truck at a time, and tries every stretch that it could serve.

use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, trucks) = (next() as usize, next());
    let needs: Vec<i64> = (0..n).map(|_| next()).collect();
    // The smallest tank with which the trucks so far serve each number of villages.
    let mut best = vec![i64::MAX; n + 1];
    best[0] = 0;
    for _ in 0..trucks {
        for end in (1..=n).rev() {
            let mut load = 0;
            for start in (0..end).rev() {
                load += needs[start];
                best[end] = best[end].min(best[start].max(load));
            }
        }
    }
    println!("{}", best[n]);
}
