use std::io::{self, BufWriter, Write};

type Edge = (usize, usize);

fn depth_first(n: usize, edges: &[Edge]) -> Vec<(usize, usize)> {
    let mut neighbours = vec![Vec::new(); n];
    for &(u, v) in edges {
        neighbours[u].push(v);
        neighbours[v].push(u);
    }
    let mut visited = vec![false; n];
    let mut order = Vec::new();
    let mut stack = vec![(0, 0)];
    while let Some((vertex, parent)) = stack.pop() {
        if !visited[vertex] {
            visited[vertex] = true;
            order.push((vertex, parent));
            stack.extend(neighbours[vertex].iter().map(|&next| (next, vertex)));
        }
    }
    order
}

fn grundy(n: usize, edges: &[Edge]) -> usize {
    let mut value = vec![0; n];
    for &(vertex, parent) in depth_first(n, edges)[1..].iter().rev() {
        value[parent] ^= value[vertex] + 1;
    }
    value[0]
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    for _ in 0..next() {
        let (n, m) = (next(), next());
        let edges: Vec<Edge> = (0..m).map(|_| (next(), next())).collect();
        writeln!(out, "{}", grundy(n, &edges)).unwrap();
    }
}
