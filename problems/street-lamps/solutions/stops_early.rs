//! Wrong: ends each order one lamp early.

use std::io::{self, BufWriter, Write};

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    let (n, m) = (next() as usize, next());
    let mut change = vec![0_i64; n + 2];
    for _ in 0..m {
        let (left, right, added) = (next() as usize, next() as usize, next());
        change[left] += added;
        change[right] -= added;
    }
    let mut brightness = 0;
    for (lamp, step) in (1..=n).zip(&change[1..]) {
        brightness += step;
        write!(out, "{brightness}{}", if lamp < n { ' ' } else { '\n' }).unwrap();
    }
}
