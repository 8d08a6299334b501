//! Wrong: sorts once, and adds each piece to the same rope.

use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut pieces: Vec<i64> = (0..next()).map(|_| next()).collect();
    pieces.sort_unstable();
    let (mut rope, mut cost) = (pieces[0], 0);
    for piece in &pieces[1..] {
        rope += piece;
        cost += rope;
    }
    println!("{cost}");
}
