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
    let order = depth_first(n, edges);
    let mut position = vec![0; n];
    for (index, &(vertex, _)) in order.iter().enumerate() {
        position[vertex] = index;
    }

    let mut value = vec![0; n];
    let mut leaving = vec![0; n];
    for &(u, v) in edges {
        let (ancestor, descendant) = if position[u] < position[v] { (u, v) } else { (v, u) };
        leaving[descendant] += 1;
        leaving[ancestor] -= 1;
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
        let mut edges: Vec<Edge> =
            (0..m).map(|_| (next(), next())).map(|(u, v)| (u.min(v), u.max(v))).collect();
        edges.sort_unstable();
        edges.dedup_by(|edge, earlier| edge == earlier && edge.0 != edge.1);
        writeln!(out, "{}", grundy(n, &edges)).unwrap();
    }
}
