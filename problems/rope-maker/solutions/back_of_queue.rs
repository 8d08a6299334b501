//! Wrong: sorts once, and puts each new piece at the back.

use std::collections::VecDeque;
use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut pieces: Vec<i64> = (0..next()).map(|_| next()).collect();
    pieces.sort_unstable();
    let mut queue = VecDeque::from(pieces);
    let mut cost = 0;
    while queue.len() > 1 {
        let joined = queue.pop_front().unwrap() + queue.pop_front().unwrap();
        cost += joined;
        queue.push_back(joined);
    }
    println!("{cost}");
}
