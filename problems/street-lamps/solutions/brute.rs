//! Carries out each order, lamp by lamp.

use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, m) = (next() as usize, next());
    let mut lamps = vec![0; n];
    for _ in 0..m {
        let (left, right, added) = (next() as usize, next() as usize, next());
        for lamp in &mut lamps[left - 1..right] {
            *lamp += added;
        }
    }
    println!("{}", lamps.iter().map(i64::to_string).collect::<Vec<_>>().join(" "));
}
