//! Slopes with no cycle: `slopes SHAPE STYLE`, where SHAPE is one of
//!
//! - `random`: as many slopes as are allowed, and the two ends of the run anywhere
//! - `line`: one long run
//! - `band`: a long, narrow resort, with very many runs
//! - `inner`: the same, with huts above the start and below the bus
//! - `cut`: the same as `band`, but no slope crosses the middle
//! - `fan`: a fine line, and dull slopes from the start to all of it, which defeats a plain queue
//!
//! STYLE chooses the marks: `any`, `low` or `high`.

use kit::{Generator, Rng, fail};

/// Two vertices at most `reach` apart, the smaller first.
fn near(rng: &mut Rng, n: usize, reach: usize) -> (usize, usize) {
    let first = rng.index(n - 1);
    (first, first + 1 + rng.index(reach.min(n - 1 - first)))
}

fn main() {
    let mut out = Generator::from_env();
    let (shape, style) = (out.arg(0), out.arg(1));
    let n = out.bounds.max("n") as usize;
    let (fewest, most) = (out.bounds.min("m") as usize, out.bounds.max("m") as usize);
    let (low, high) = out.bounds.range("w").into_inner();
    let rng = &mut out.rng;
    // Until they are renamed, the huts are numbered from the top down.
    let line = (1..n).map(|hut| (hut - 1, hut));
    let mut ends: Vec<(usize, usize)> = match shape.as_str() {
        "random" => (0..most).map(|_| near(rng, n, n)).collect(),
        "line" => line.collect(),
        "band" | "inner" | "cut" => line.chain((0..most).map(|_| near(rng, n, 3))).collect(),
        "fan" => line.chain((2..n).map(|hut| (0, hut))).collect(),
        other => fail(&format!("unknown shape: {other}")),
    };
    ends.retain(|&(a, b)| shape != "cut" || b < n / 2 || a >= n / 2);
    ends.truncate(most);
    while ends.len() < fewest {
        ends.push(near(rng, n, n));
    }
    let mut slopes = Vec::new();
    for (a, b) in ends {
        let mark = match style.as_str() {
            _ if shape == "fan" => {
                if b == a + 1 {
                    high
                } else {
                    0.clamp(low, high)
                }
            }
            "any" => rng.range(low..=high),
            "low" => low,
            "high" => high,
            other => fail(&format!("unknown style: {other}")),
        };
        slopes.push((a, b, mark));
    }
    rng.shuffle(&mut slopes);
    let (start, bus) = match shape.as_str() {
        "random" => near(rng, n, n),
        "inner" => (n / 4, n - 1 - n / 8),
        _ => (0, n - 1),
    };
    let mut names: Vec<i64> = (2..n as i64).collect();
    rng.shuffle(&mut names);
    names.insert(start, 1);
    names.insert(bus, n as i64);
    out.line([n, slopes.len()]);
    for (a, b, mark) in slopes {
        out.line([names[a], names[b], mark]);
    }
}
