//! Islets and bridges: `bridges SHAPE STYLE`, where SHAPE is one of
//!
//! - `random`: as many bridges as are allowed
//! - `pairs`: groups of equal size merge, as in a tournament, until one is left
//! - `groups`: many bridges within groups that stay small
//! - `star`: every bridge touches the last islet, which makes a careless tree deep
//! - `line`: a row of islets is joined in order, and then its two ends again and again
//!
//! STYLE chooses the populations: `any`, `mixed` (of every magnitude), `few` (many ties), `low` or `high`.

use kit::{Generator, Rng, fail};

const GROUP: usize = 5;

/// Two different vertices.
fn pair(rng: &mut Rng, n: usize) -> (usize, usize) {
    let first = rng.index(n);
    (first, (first + 1 + rng.index(n - 1)) % n)
}

fn population(rng: &mut Rng, style: &str, (low, high): (i64, i64)) -> i64 {
    match style {
        "any" => rng.range(low..=high),
        "mixed" => rng.any_magnitude(low..=high),
        "few" => rng.range(low..=high.min(low + 2)),
        "low" => low,
        "high" => high,
        other => fail(&format!("unknown style: {other}")),
    }
}

fn tournament(rng: &mut Rng, n: usize) -> Vec<(usize, usize)> {
    let mut bridges = Vec::new();
    let mut size = 1;
    while size < n {
        for start in (size..n).step_by(2 * size) {
            bridges.push((start - 1 - rng.index(size), start + rng.index(size.min(n - start))));
        }
        size *= 2;
    }
    bridges
}

fn within_group(rng: &mut Rng, n: usize) -> (usize, usize) {
    let size = GROUP.min(n);
    let start = rng.index(n / size) * size;
    let (a, b) = pair(rng, size);
    (start + a, start + b)
}

fn main() {
    let mut out = Generator::from_env();
    let (shape, style) = (out.arg(0), out.arg(1));
    let n = out.bounds.max("n") as usize;
    let (fewest, most) = (out.bounds.min("m") as usize, out.bounds.max("m") as usize);
    let range = out.bounds.range("p").into_inner();
    let rng = &mut out.rng;
    let people: Vec<i64> = (0..n).map(|_| population(rng, &style, range)).collect();
    let mut bridges: Vec<(usize, usize)> = match shape.as_str() {
        "random" => (0..most).map(|_| pair(rng, n)).collect(),
        "pairs" => tournament(rng, n),
        "groups" => (0..most).map(|_| within_group(rng, n)).collect(),
        "star" => (0..n - 1).rev().map(|islet| (n - 1, islet)).collect(),
        "line" => (0..most).map(|i| if i < n / 2 { (i, i + 1) } else { (0, n / 2) }).collect(),
        other => fail(&format!("unknown shape: {other}")),
    };
    bridges.truncate(most);
    while bridges.len() < fewest {
        bridges.push(pair(rng, n));
    }
    out.line([n, bridges.len()]);
    out.line(people);
    for (a, b) in bridges {
        let turned = shape != "line" && out.rng.one_in(2);
        out.line(if turned { [b + 1, a + 1] } else { [a + 1, b + 1] });
    }
}
