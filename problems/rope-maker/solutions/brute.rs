//! Tries every pair at every step.

use std::io;

fn cheapest(pieces: &mut [i64]) -> i64 {
    let last = pieces.len() - 1;
    let mut best = if last == 0 { 0 } else { i64::MAX };
    for second in 1..=last {
        for first in 0..second {
            // The second piece waits at the end, outside the smaller problem.
            pieces.swap(second, last);
            pieces[first] += pieces[last];
            best = best.min(pieces[first] + cheapest(&mut pieces[..last]));
            pieces[first] -= pieces[last];
            pieces.swap(second, last);
        }
    }
    best
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut pieces: Vec<i64> = (0..next()).map(|_| next()).collect();
    println!("{}", cheapest(&mut pieces));
}
