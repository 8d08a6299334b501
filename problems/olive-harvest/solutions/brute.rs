//! Packs the olives one by one.

use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, k) = (next(), next());
    let trees: Vec<i64> = (0..n).map(|_| next()).collect();
    let (mut total, mut crates, mut room) = (0_i64, 0_i64, 0);
    for olives in trees {
        for _ in 0..olives {
            if room == 0 {
                crates += 1;
                room = k;
            }
            room -= 1;
            total += 1;
        }
    }
    println!("{total}\n{crates}");
}
