//! Wrong: places the children in order, in team 1 where it can.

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
    for child in 0..n {
        team[child] = 1 + u8::from(rivals[child].iter().any(|&rival| team[rival] == 1));
    }
    if pairs.iter().any(|&(u, v)| team[u] == team[v]) {
        println!("IMPOSSIBLE");
    } else {
        println!("{}", team.iter().map(u8::to_string).collect::<Vec<_>>().join(" "));
    }
}
