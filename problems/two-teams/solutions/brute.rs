//! Tries every division, counting in binary.

use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, m) = (next(), next());
    let pairs: Vec<(usize, usize)> = (0..m).map(|_| (next() - 1, next() - 1)).collect();
    let mut team = vec![1; n];
    while pairs.iter().any(|&(u, v)| team[u] == team[v]) {
        let Some(child) = team.iter().position(|&team| team == 1) else {
            println!("IMPOSSIBLE");
            return;
        };
        team[..child].fill(1);
        team[child] = 2;
    }
    println!("{}", team.iter().map(u8::to_string).collect::<Vec<_>>().join(" "));
}
