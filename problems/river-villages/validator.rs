use kit::Validator;

fn leader(leaders: &mut [usize], mut village: usize) -> usize {
    while leaders[village] != village {
        leaders[village] = leaders[leaders[village]];
        village = leaders[village];
    }
    village
}

fn main() {
    let mut input = Validator::from_env();
    let n = input.int_line("n");
    input.ints_line(n as usize, "a");
    let mut leaders: Vec<usize> = (0..=n as usize).collect();
    let mut has_parent = vec![false; n as usize + 1];
    let mut unordered = false;
    for _ in 1..n {
        let u = input.int_in(1..=n, "u");
        input.space();
        let v = input.int_in(1..=n, "v");
        let (u, v) = (u as usize, v as usize);
        let (first, second) = (leader(&mut leaders, u), leader(&mut leaders, v));
        input.require(first != second, "the stretches must form a tree");
        leaders[second] = first;
        unordered |= u > v || has_parent[v];
        has_parent[v] = true;
        input.newline();
    }
    input.bound("_unordered", unordered.into());
    input.finish();
}
