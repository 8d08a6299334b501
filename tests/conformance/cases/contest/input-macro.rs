// Declares its input with a macro, and recurses on the main thread over a HashMap.
// verdict: AC
// problem: subtrees

#![allow(non_snake_case, unused)]
use std::collections::*;

macro_rules! input {
    ($it:ident; $($name:ident: $kind:tt),*) => { $(let $name = value!($it, $kind);)* };
}

macro_rules! value {
    ($it:ident, [$kind:tt; $len:expr]) => {
        (0..$len).map(|_| value!($it, $kind)).collect::<Vec<_>>()
    };
    ($it:ident, $kind:ty) => {
        $it.next().unwrap().parse::<$kind>().unwrap()
    };
}

fn dfs(v: usize, G: &HashMap<usize, Vec<usize>>, size: &mut Vec<u32>) -> u32 {
    for &u in G.get(&v).into_iter().flatten() {
        size[v] += dfs(u, G, size);
    }
    size[v]
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut it = text.split_whitespace();
    input!(it; N: usize, P: [usize; N - 1]);
    let mut G = HashMap::<_, Vec<_>>::new();
    for (i, &p) in P.iter().enumerate() {
        G.entry(p).or_default().push(i + 2);
    }
    let mut size = vec![1; N + 1];
    dfs(1, &G, &mut size);
    println!("{}", size[1..].iter().map(u32::to_string).collect::<Vec<_>>().join("\n"));
}
