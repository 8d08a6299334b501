//! A family and questions: `family SIZE SHAPE any|young`. The `young` of a `fork` are far from
//! their common ancestor, even when they are of the same generation.

use std::ops::RangeInclusive;

use kit::{Generator, Rng, fail};

fn count(rng: &mut Rng, size: &str, range: RangeInclusive<i64>) -> i64 {
    let (least, most) = range.into_inner();
    match size {
        "least" => least,
        "few" => rng.range(least..=most.min(least + 15)),
        "any" => rng.range(least..=most),
        "most" => most,
        other => fail(&format!("unknown size: {other}")),
    }
}

/// (parent, child) edges on `0..n`, in which the later vertices are the deeper ones.
fn tree(rng: &mut Rng, shape: &str, n: usize) -> Vec<(usize, usize)> {
    match shape {
        "bushy" => rng.tree(n, n),
        "deep" => rng.tree(n, 3),
        "path" => rng.tree(n, 1),
        "fork" => (1..n).map(|child| (child.saturating_sub(2), child)).collect(),
        "star" => (1..n).map(|child| (0, child)).collect(),
        other => fail(&format!("unknown shape: {other}")),
    }
}

fn main() {
    let mut out = Generator::from_env();
    let (size, young) = (out.arg(0), out.arg(2) == "young");
    let shape = if out.bounds.max("_branches") == 0 { "path".to_owned() } else { out.arg(1) };
    let n = count(&mut out.rng, &size, out.bounds.range("n")) as usize;
    let q = count(&mut out.rng, &size, out.bounds.range("q")) as usize;
    let mut edges = tree(&mut out.rng, &shape, n);
    let mut names: Vec<usize> = (1..=n).collect();
    out.rng.shuffle(&mut names[1..]);
    out.rng.shuffle(&mut edges);
    out.line([n, q]);
    for (parent, child) in edges {
        out.line([names[parent], names[child]]);
    }
    let asked = if young { &names[n - 1 - n / 20..] } else { &names[..] };
    for _ in 0..q {
        let pair = [*out.rng.pick(asked), *out.rng.pick(asked)];
        out.line(pair);
    }
}
