//! Cables between villages: `cables SHAPE STYLE`, where SHAPE is one of
//!
//! - `random`: a connected network with as many cables as are allowed
//! - `tree`: every cable is needed
//! - `band`: a long, narrow network, with many parallel cables
//! - `split`: two networks with no cable between them
//! - `star`: every cable touches one village, which makes a careless union-find deep
//!
//! STYLE chooses the weights: `any`, `mixed` (of every magnitude), `few` (many ties), `low` or `high`.

use kit::{Generator, Rng, fail};

/// Two different vertices.
fn pair(rng: &mut Rng, n: usize) -> (usize, usize) {
    let first = rng.index(n);
    (first, (first + 1 + rng.index(n - 1)) % n)
}

/// Two vertices at most `reach` apart, the smaller first.
fn near(rng: &mut Rng, n: usize, reach: usize) -> (usize, usize) {
    let first = rng.index(n - 1);
    (first, first + 1 + rng.index(reach.min(n - 1 - first)))
}

fn weight(rng: &mut Rng, style: &str, (low, high): (i64, i64)) -> i64 {
    match style {
        "any" => rng.range(low..=high),
        "mixed" => rng.any_magnitude(low..=high),
        "few" => rng.range(low..=high.min(low + 2)),
        "low" => low,
        "high" => high,
        other => fail(&format!("unknown style: {other}")),
    }
}

fn main() {
    let mut out = Generator::from_env();
    let (shape, style) = (out.arg(0), out.arg(1));
    let n = out.bounds.max("n") as usize;
    let (fewest, most) = (out.bounds.min("m") as usize, out.bounds.max("m") as usize);
    let costs = out.bounds.range("w").into_inner();
    let rng = &mut out.rng;
    let mut ends: Vec<(usize, usize)> = match shape.as_str() {
        "random" => rng.tree(n, n).into_iter().chain((0..most).map(|_| pair(rng, n))).collect(),
        "tree" => rng.tree(n, 3),
        "band" | "split" => {
            rng.tree(n, 1).into_iter().chain((0..most).map(|_| near(rng, n, 3))).collect()
        }
        "star" => (0..most).map(|index| (0, 1 + index % (n - 1))).collect(),
        other => fail(&format!("unknown shape: {other}")),
    };
    ends.retain(|&(a, b)| shape != "split" || b < n / 2 || a >= n / 2);
    ends.truncate(most);
    while ends.len() < fewest {
        ends.push(pair(rng, n));
    }
    rng.disguise(&mut ends, n, 0);
    out.line([n, ends.len()]);
    for (a, b) in ends {
        let cost = weight(&mut out.rng, &style, costs);
        out.line([a as i64 + 1, b as i64 + 1, cost]);
    }
}
