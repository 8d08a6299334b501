//! Wrong: takes 10^9 for infinity.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io;

const INFINITY: i64 = 1_000_000_000;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, m, k) = (next() as usize, next(), next() as usize);
    let mut buses = vec![Vec::new(); n];
    for _ in 0..m {
        let (a, b, fare) = (next() as usize - 1, next() as usize - 1, next());
        buses[a].push((b, fare));
    }
    let mut best = vec![vec![INFINITY; k + 1]; n];
    best[0][0] = 0;
    let mut heap = BinaryHeap::from([Reverse((0, 0, 0))]);
    while let Some(Reverse((paid, town, used))) = heap.pop() {
        if paid > best[town][used] {
            continue;
        }
        for &(to, fare) in &buses[town] {
            for (total, spent) in [(paid + fare, used), (paid, used + 1)] {
                if spent <= k && total < best[to][spent] {
                    best[to][spent] = total;
                    heap.push(Reverse((total, to, spent)));
                }
            }
        }
    }
    let least = *best[n - 1].iter().min().unwrap();
    println!("{}", if least == INFINITY { -1 } else { least });
}
