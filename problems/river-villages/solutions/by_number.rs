//! Wrong: adds the villages from n down to 2, as if parents had smaller numbers.

use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let n = next() as usize;
    let harvest: Vec<i64> = (0..n).map(|_| next()).collect();
    let mut neighbours = vec![Vec::new(); n];
    for _ in 1..n {
        let (u, v) = (next() as usize - 1, next() as usize - 1);
        neighbours[u].push(v);
        neighbours[v].push(u);
    }
    let mut parent = vec![0; n];
    let mut stack = vec![0];
    while let Some(village) = stack.pop() {
        for &other in &neighbours[village] {
            if other != parent[village] {
                parent[other] = village;
                stack.push(other);
            }
        }
    }
    let mut total = harvest.clone();
    for village in (1..n).rev() {
        total[parent[village]] += total[village];
    }
    println!("{}", total.iter().map(i64::to_string).collect::<Vec<_>>().join(" "));
}
