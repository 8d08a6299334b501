use kit::Validator;

const STALKS: i64 = 0;
const TREE: i64 = 1;
const CYCLIC: i64 = 2;

fn is_connected(neighbours: &[Vec<usize>]) -> bool {
    let mut reached = vec![false; neighbours.len()];
    let mut stack = vec![0];
    while let Some(vertex) = stack.pop() {
        if !std::mem::replace(&mut reached[vertex], true) {
            stack.extend(&neighbours[vertex]);
        }
    }
    !reached.contains(&false)
}

fn main() {
    let mut input = Validator::from_env();
    let (mut sum_n, mut sum_m) = (0, 0);
    for _ in 0..input.int_line("t") {
        let n = input.int("n");
        input.space();
        let m = input.int_line("m");
        let mut neighbours = vec![Vec::new(); n as usize];
        for _ in 0..m {
            let u = input.int_in(0..=n - 1, "u") as usize;
            input.space();
            let v = input.int_in(0..=n - 1, "v") as usize;
            input.newline();
            neighbours[u].push(v);
            neighbours[v].push(u);
        }
        input.require(is_connected(&neighbours), "the graph above is not connected");
        let forks = neighbours[1..].iter().any(|list| list.len() > 2);
        let shape = match (m >= n, forks) {
            (true, _) => CYCLIC,
            (false, true) => TREE,
            (false, false) => STALKS,
        };
        input.bound("_shape", shape);
        sum_n += n;
        sum_m += m;
    }
    input.bound("sum_n", sum_n);
    input.bound("sum_m", sum_m);
    input.finish();
}
