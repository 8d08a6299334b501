//! Tries every journey that repeats no town, and makes its dearest rides free.

use std::io;

fn travel(
    town: usize,
    k: usize,
    buses: &[Vec<(usize, i64)>],
    visited: &mut [bool],
    fares: &mut Vec<i64>,
) -> Option<i64> {
    if town == buses.len() - 1 {
        let mut sorted = fares.clone();
        sorted.sort_unstable();
        return Some(sorted.iter().rev().skip(k).sum());
    }
    let mut least = None;
    visited[town] = true;
    for &(to, fare) in &buses[town] {
        if !visited[to] {
            fares.push(fare);
            least = least.into_iter().chain(travel(to, k, buses, visited, fares)).min();
            fares.pop();
        }
    }
    visited[town] = false;
    least
}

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
    println!("{}", travel(0, k, &buses, &mut vec![false; n], &mut Vec::new()).unwrap_or(-1));
}
