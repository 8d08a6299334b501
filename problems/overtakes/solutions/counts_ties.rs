//! Wrong: counts pairs with equal speeds.

use std::io::{self, BufWriter, Write};

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    let n = next() as usize;
    let speeds: Vec<i64> = (0..n).map(|_| next()).collect();
    let mut sorted = speeds.clone();
    sorted.sort_unstable();
    let mut tree = vec![0; n + 1];
    let mut overtakes = 0_i64;
    for &speed in &speeds {
        let faster = n - sorted.partition_point(|&other| other <= speed);
        let mut i = faster + 1;
        while i > 0 {
            overtakes += tree[i];
            i &= i - 1;
        }
        let mut i = faster + 1;
        while i <= n {
            tree[i] += 1;
            i += 1 << i.trailing_zeros();
        }
    }
    writeln!(out, "{overtakes}").unwrap();
}
