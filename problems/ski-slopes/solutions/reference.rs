//! Finds the best total to each hut, in topological order.

use std::io;

const UNREACHED: i64 = i64::MIN;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, m) = (next() as usize, next());
    let mut slopes = vec![Vec::new(); n];
    let mut waiting = vec![0; n];
    for _ in 0..m {
        let (a, b, mark) = (next() as usize - 1, next() as usize - 1, next());
        slopes[a].push((b, mark));
        waiting[b] += 1;
    }
    let mut best = vec![UNREACHED; n];
    best[0] = 0;
    let mut ready: Vec<usize> = (0..n).filter(|&hut| waiting[hut] == 0).collect();
    while let Some(hut) = ready.pop() {
        for &(to, mark) in &slopes[hut] {
            if best[hut] != UNREACHED {
                best[to] = best[to].max(best[hut] + mark);
            }
            waiting[to] -= 1;
            if waiting[to] == 0 {
                ready.push(to);
            }
        }
    }
    match best[n - 1] {
        UNREACHED => println!("NO"),
        total => println!("{total}"),
    }
}
