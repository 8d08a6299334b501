//! Wrong: keeps the lengths and the cost in 32 bits.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let pieces: Vec<i64> = (0..next()).map(|_| next()).collect();
    let mut heap: BinaryHeap<_> = pieces.into_iter().map(|piece| Reverse(piece as i32)).collect();
    let mut cost = 0_i32;
    while heap.len() > 1 {
        let joined = heap.pop().unwrap().0.wrapping_add(heap.pop().unwrap().0);
        cost = cost.wrapping_add(joined);
        heap.push(Reverse(joined));
    }
    println!("{cost}");
}
