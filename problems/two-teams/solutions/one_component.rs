//! Wrong: searches only from child 1.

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
        rivals[v].push(u);
    }
    let mut team = vec![0; n];
    team[0] = 1;
    let mut stack = vec![0];
    while let Some(child) = stack.pop() {
        for &rival in &rivals[child] {
            if team[rival] == 0 {
                team[rival] = 3 - team[child];
                stack.push(rival);
            }
        }
    }
    if pairs.iter().any(|&(u, v)| team[u] != 0 && team[u] == team[v]) {
        println!("IMPOSSIBLE");
    } else {
        println!("{}", team.iter().map(u8::to_string).collect::<Vec<_>>().join(" "));
    }
}
