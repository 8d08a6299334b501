//! Always joins the two shortest pieces.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let pieces: Vec<i64> = (0..next()).map(|_| next()).collect();
    let mut heap: BinaryHeap<_> = pieces.into_iter().map(Reverse).collect();
    let mut cost = 0;
    while heap.len() > 1 {
        let joined = heap.pop().unwrap().0 + heap.pop().unwrap().0;
        cost += joined;
        heap.push(Reverse(joined));
    }
    println!("{cost}");
}
