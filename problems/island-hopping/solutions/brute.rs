//! Tries every way that repeats no island.

use std::io;

fn sail(
    island: usize,
    time: i64,
    ferries: &[Vec<(usize, i64)>],
    on_way: &mut [bool],
    best: &mut [i64],
) {
    if best[island] == -1 || time < best[island] {
        best[island] = time;
    }
    on_way[island] = true;
    for &(to, minutes) in &ferries[island] {
        if !on_way[to] {
            sail(to, time + minutes, ferries, on_way, best);
        }
    }
    on_way[island] = false;
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, m) = (next() as usize, next());
    let mut ferries = vec![Vec::new(); n];
    for _ in 0..m {
        let (a, b, minutes) = (next() as usize - 1, next() as usize - 1, next());
        ferries[a].push((b, minutes));
        ferries[b].push((a, minutes));
    }
    let mut best = vec![-1; n];
    sail(0, 0, &ferries, &mut vec![false; n], &mut best);
    println!("{}", best.iter().map(i64::to_string).collect::<Vec<_>>().join(" "));
}
