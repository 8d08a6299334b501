//! Wrong: stores each ferry in one direction.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io;

const INFINITY: i64 = i64::MAX;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, m) = (next() as usize, next());
    let mut ferries = vec![Vec::new(); n];
    for _ in 0..m {
        let (a, b, minutes) = (next() as usize - 1, next() as usize - 1, next());
        ferries[a].push((b, minutes));
    }
    let mut best = vec![INFINITY; n];
    best[0] = 0;
    let mut heap = BinaryHeap::from([Reverse((0, 0))]);
    while let Some(Reverse((time, island))) = heap.pop() {
        if time > best[island] {
            continue;
        }
        for &(to, minutes) in &ferries[island] {
            let arrival = time + minutes;
            if arrival < best[to] {
                best[to] = arrival;
                heap.push(Reverse((arrival, to)));
            }
        }
    }
    let shown = |&time| if time == INFINITY { -1 } else { time }.to_string();
    println!("{}", best.iter().map(shown).collect::<Vec<_>>().join(" "));
}
