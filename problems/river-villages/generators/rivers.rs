//! Rivers: `rivers SHAPE`, where SHAPE is one of
//!
//! - `random`: any size and depth; the other shapes are as large as the bounds allow
//! - `bushy`: a shallow tree
//! - `path`: the deepest tree, with harvests near the greatest
//! - `star`: every village is next to village 1

use kit::{Generator, fail};

fn main() {
    let mut out = Generator::from_env();
    let shape = out.arg(0);
    let n =
        if shape == "random" { out.rng.range(out.bounds.range("n")) } else { out.bounds.max("n") }
            as usize;
    let (mut low, high) = out.bounds.range("a").into_inner();
    if shape == "path" {
        low = low.max(high - high / 8);
    }
    let harvests: Vec<i64> = (0..n).map(|_| out.rng.range(low..=high)).collect();
    let mut edges = match shape.as_str() {
        "random" => {
            let reach = out.rng.any_magnitude(1..=n as i64);
            out.rng.tree(n, reach as usize)
        }
        "bushy" => out.rng.tree(n, n),
        "path" => out.rng.tree(n, 1),
        "star" => (1..n).map(|village| (0, village)).collect(),
        other => fail(&format!("unknown shape: {other}")),
    };
    if out.bounds.max("_unordered") == 0 {
        out.rng.shuffle(&mut edges);
    } else {
        out.rng.disguise(&mut edges, n, 1);
    }
    out.line([n]);
    out.line(harvests);
    for (u, v) in edges {
        out.line([u + 1, v + 1]);
    }
}
