// Recurses in a thread whose stack is larger than the memory limit.
// verdict: AC
// problem: subtrees

use std::io::{self, BufWriter, Read, Write};

fn dfs(v: usize, g: &[Vec<usize>], size: &mut [usize]) {
    for &u in &g[v] {
        dfs(u, g, size);
        size[v] += size[u];
    }
}

fn solve() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut it = text.split_ascii_whitespace().map(|x| x.parse::<usize>().unwrap());
    let n = it.next().unwrap();
    let (mut g, mut size) = (vec![vec![]; n + 1], vec![1; n + 1]);
    it.zip(2..).for_each(|(p, v)| g[p].push(v));
    dfs(1, &g, &mut size);
    let mut out = BufWriter::new(io::stdout().lock());
    size[1..].iter().for_each(|s| writeln!(out, "{s}").unwrap());
}

fn main() {
    std::thread::Builder::new().stack_size(1 << 30).spawn(solve).unwrap().join().unwrap();
}
