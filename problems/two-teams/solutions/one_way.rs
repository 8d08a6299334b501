//! Wrong: stores each rivalry in one direction only.

use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, m) = (next(), next());
    let pairs: Vec<(usize, usize)> = (0..m).map(|_| (next() - 1, next() - 1)).collect();
    let mut rivals = vec![Vec::new(); n];
    for &(u, v) in &pairs {
        rivals[u].push(v);
    }
    let mut team = vec![0; n];
    for start in 0..n {
        if team[start] != 0 {
            continue;
        }
        team[start] = 1;
        let mut stack = vec![start];
        while let Some(child) = stack.pop() {
            for &rival in &rivals[child] {
                if team[rival] == 0 {
                    team[rival] = 3 - team[child];
                    stack.push(rival);
                }
            }
        }
    }
    if pairs.iter().any(|&(u, v)| team[u] == team[v]) {
        println!("IMPOSSIBLE");
    } else {
        println!("{}", team.iter().map(u8::to_string).collect::<Vec<_>>().join(" "));
    }
}
