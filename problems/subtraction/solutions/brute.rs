//! Tries every play, and remembers nothing. It uses the standard streams, which are accepted too.

use std::io;

fn wins(pile: usize, takes: &[usize]) -> bool {
    for &take in takes {
        if take <= pile && !wins(pile - take, takes) {
            return true;
        }
    }
    false
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (takes, rest) = numbers[1..].split_at(numbers[0]);
    for &pile in &rest[1..] {
        println!("{}", if wins(pile, takes) { "WIN" } else { "LOSE" });
    }
}
