//! Wrong: finds the cheapest journey without vouchers, and then uses them on it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io;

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
    let mut best = vec![i64::MAX; n];
    let mut last_ride = vec![None; n];
    best[0] = 0;
    let mut heap = BinaryHeap::from([Reverse((0, 0))]);
    while let Some(Reverse((paid, town))) = heap.pop() {
        if paid > best[town] {
            continue;
        }
        for &(to, fare) in &buses[town] {
            if paid + fare < best[to] {
                best[to] = paid + fare;
                last_ride[to] = Some((town, fare));
                heap.push(Reverse((best[to], to)));
            }
        }
    }
    let mut fares = Vec::new();
    let mut town = n - 1;
    while let Some((from, fare)) = last_ride[town] {
        fares.push(fare);
        town = from;
    }
    fares.sort_unstable();
    println!("{}", if town == 0 { fares.iter().rev().skip(k).sum() } else { -1_i64 });
}
