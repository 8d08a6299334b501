//! Ferries between islands: `ferries SHAPE STYLE`, where SHAPE is one of
//!
//! - `random`: a connected network with as many ferries as are allowed
//! - `sparse`: so few that some islands are out of reach
//! - `line`: one long way
//! - `band`: a long, narrow network, with very many ways
//! - `fan`: a quick line, and slow ferries from home to all of it, which defeats a plain queue
//! - `hub`: one island with many ferries, whose time improves again and again
//! - `repeats`: the same, by parallel ferries that come slowest first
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
    let (low, high) = out.bounds.range("w").into_inner();
    let rng = &mut out.rng;
    let line = (1..n).map(|island| (island - 1, island));
    let mut ends: Vec<(usize, usize)> = match shape.as_str() {
        "random" => rng.tree(n, n).into_iter().chain((0..most).map(|_| pair(rng, n))).collect(),
        "sparse" => (0..n).map(|_| if rng.one_in(n) { (0, 1) } else { pair(rng, n) }).collect(),
        "line" => line.collect(),
        "band" => line.chain((0..most).map(|_| near(rng, n, 3))).collect(),
        "fan" => line.chain((2..n).map(|island| (0, island))).collect(),
        "hub" => (1..n - 1).flat_map(|island| [(0, island), (island, n - 1)]).collect(),
        "repeats" => vec![(0, n - 1); most],
        other => fail(&format!("unknown shape: {other}")),
    };
    ends.truncate(most);
    while ends.len() < fewest {
        ends.push(pair(rng, n));
    }
    let mut ferries = Vec::new();
    for (index, &(a, b)) in ends.iter().enumerate() {
        let minutes = match shape.as_str() {
            "fan" if b == a + 1 => low,
            "fan" => 3 * b as i64,
            "hub" if a == 0 => b as i64,
            "hub" => high - 2 * a as i64,
            "repeats" => high - index as i64,
            _ => weight(rng, &style, (low, high)),
        };
        let (a, b) = if rng.one_in(2) { (b, a) } else { (a, b) };
        ferries.push((a, b, minutes.clamp(low, high)));
    }
    if shape != "repeats" {
        rng.shuffle(&mut ferries);
    }
    let mut names: Vec<i64> = (1..=n as i64).collect();
    rng.shuffle(&mut names[1..]);
    out.line([n, ferries.len()]);
    for (a, b, minutes) in ferries {
        out.line([names[a], names[b], minutes]);
    }
}
