// bug: It takes the mex to be the number of different values one move away.
use std::collections::HashSet;

fn grundy(v: usize, out: &[Vec<usize>], memo: &mut [Option<usize>]) -> usize {
    if let Some(g) = memo[v] {
        return g;
    }
    let seen: HashSet<usize> = out[v].iter().map(|&u| grundy(u, out, memo)).collect();
    memo[v] = Some(seen.len());
    seen.len()
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<u64>().unwrap();
    let (n, m) = (next() as usize, next());
    let mut out = vec![vec![]; n + 1];
    for _ in 0..m {
        let (u, v) = (next() as usize, next() as usize);
        out[u].push(v);
    }
    let mut memo = vec![None; n + 1];
    for _ in 0..next() {
        let k = next();
        println!("{}", (0..k).fold(0, |s, _| s ^ grundy(next() as usize, &out, &mut memo)));
    }
}
