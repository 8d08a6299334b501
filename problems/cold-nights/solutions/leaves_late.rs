//! Wrong: keeps each night for one window too many.

use std::collections::VecDeque;
use std::io::{self, BufWriter, Write};

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    let (n, k) = (next() as usize, next() as usize);
    let t: Vec<i64> = (0..n).map(|_| next()).collect();
    let mut candidates: VecDeque<usize> = VecDeque::new();
    for i in 0..n {
        if candidates.front().is_some_and(|&first| first + k < i) {
            candidates.pop_front();
        }
        while candidates.back().is_some_and(|&last| t[last] >= t[i]) {
            candidates.pop_back();
        }
        candidates.push_back(i);
        if i + 1 >= k {
            writeln!(out, "{}", t[candidates[0]]).unwrap();
        }
    }
}
