//! Roads and questions: `roads SHAPE STYLE`, where SHAPE is one of
//!
//! - `random`: as many roads as are allowed
//! - `sparse`: so few that some towns are cut off
//! - `line`: one long route
//! - `band`: a long, narrow map, with many parallel roads
//! - `detours`: a line of short roads, hidden among very long ones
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
    let questions = out.bounds.max("q") as usize;
    let (low, high) = out.bounds.range("w").into_inner();
    let rng = &mut out.rng;
    let line = (1..n).map(|town| (town - 1, town));
    let mut ends: Vec<(usize, usize)> = match shape.as_str() {
        "random" => (0..most).map(|_| pair(rng, n)).collect(),
        "sparse" => (0..n * 3 / 4).map(|_| pair(rng, n)).collect(),
        "line" => line.collect(),
        "band" => line.chain((0..most).map(|_| near(rng, n, 3))).collect(),
        "detours" => line.chain((0..most).map(|_| pair(rng, n))).collect(),
        other => fail(&format!("unknown shape: {other}")),
    };
    ends.truncate(most);
    while ends.len() < fewest {
        ends.push(pair(rng, n));
    }
    let mut roads = Vec::new();
    for (index, &(a, b)) in ends.iter().enumerate() {
        let lengths = match shape.as_str() {
            "detours" if index < n - 1 => (low, low.max(high / n as i64)),
            "detours" => (low.max(high / 2), high),
            _ => (low, high),
        };
        let (a, b) = if rng.one_in(2) { (b, a) } else { (a, b) };
        roads.push((a, b, weight(rng, &style, lengths)));
    }
    rng.shuffle(&mut roads);
    let mut names: Vec<i64> = (1..=n as i64).collect();
    rng.shuffle(&mut names);
    out.line([n, roads.len(), questions]);
    for (a, b, length) in roads {
        out.line([names[a], names[b], length]);
    }
    for _ in 0..questions {
        let towns = [out.rng.index(n) + 1, out.rng.index(n) + 1];
        out.line(towns);
    }
}
