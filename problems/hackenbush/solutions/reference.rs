//! An edge on a cycle fuses into a loop, worth 1. A bridge is worth one more than what it carries.

use std::io::{self, BufWriter, Write};

type Edge = (usize, usize);

/// Each vertex with its parent, in depth-first order. A deep tree would overflow a recursive search.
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
    let order = depth_first(n, edges);
    let mut position = vec![0; n];
    for (index, &(vertex, _)) in order.iter().enumerate() {
        position[vertex] = index;
    }

    let mut value = vec![0; n];
    // Summed over a subtree, this counts the edges that leave it.
    let mut leaving = vec![0; n];
    for &(u, v) in edges {
        let (ancestor, descendant) = if position[u] < position[v] { (u, v) } else { (v, u) };
        leaving[descendant] += 1;
        leaving[ancestor] -= 1;
        // Count every edge as a loop for now; the bridges are put right below.
        value[descendant] ^= 1;
    }

    for &(vertex, parent) in order[1..].iter().rev() {
        if leaving[vertex] == 1 {
            let carried = value[vertex] ^ 1;
            value[parent] ^= carried + 1;
        } else {
            value[parent] ^= value[vertex];
        }
        leaving[parent] += leaving[vertex];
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
