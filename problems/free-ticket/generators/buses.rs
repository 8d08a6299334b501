//! Buses between towns: `buses SHAPE STYLE VOUCHERS`, where SHAPE is one of
//!
//! - `random`: as many buses as are allowed
//! - `line`: one long journey
//! - `band`: a long, narrow network, with very many journeys and some buses that go back
//! - `fan`: a cheap line, with dear buses from its first town to all of it, which defeats a plain queue
//! - `repeats`: parallel buses, dearest first, to a town with many buses of its own
//!
//! STYLE chooses the weights: `any`, `mixed` (of every magnitude), `few` (many ties), `low` or `high`.
//! VOUCHERS is kept within its bound.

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
    let wanted: i64 = out.arg(2).parse().unwrap_or_else(|_| fail("VOUCHERS must be a number"));
    let vouchers = wanted.clamp(out.bounds.min("k"), out.bounds.max("k")) as usize;
    let n = out.bounds.max("n") as usize;
    let (fewest, most) = (out.bounds.min("m") as usize, out.bounds.max("m") as usize);
    let (low, high) = out.bounds.range("w").into_inner();
    let rng = &mut out.rng;
    let line = (1..n).map(|town| (town - 1, town));
    // The hard part lies beyond the reach of the vouchers.
    let hub = (vouchers + 1).min(n - 2);
    let mut ends: Vec<(usize, usize)> = match shape.as_str() {
        "random" => (0..most).map(|_| pair(rng, n)).collect(),
        "line" => line.collect(),
        "band" => {
            let extra = |_| {
                let (a, b) = near(rng, n, 3);
                if rng.one_in(4) { (b, a) } else { (a, b) }
            };
            line.chain((0..most).map(extra)).collect()
        }
        "fan" => line.chain((hub + 2..n - n / 8).map(|town| (hub, town))).collect(),
        "repeats" => {
            let parallel =
                |index| if index % 2 == 0 { (hub, hub + 1) } else { (hub + 1, index % (hub + 1)) };
            line.chain((0..most).map(parallel)).collect()
        }
        other => fail(&format!("unknown shape: {other}")),
    };
    ends.truncate(most);
    while ends.len() < fewest {
        ends.push(pair(rng, n));
    }
    let mut buses = Vec::new();
    for (index, &(a, b)) in ends.iter().enumerate() {
        let fare = match shape.as_str() {
            "fan" if a < hub => high,
            "fan" if b == a + 1 => low,
            "fan" => 3 * b as i64,
            "repeats" if a == hub => high / 2 - index as i64,
            "repeats" => high,
            _ => weight(rng, &style, (low, high)),
        };
        buses.push((a, b, fare.clamp(low, high)));
    }
    if shape != "repeats" {
        rng.shuffle(&mut buses);
    }
    let mut names: Vec<i64> = (1..=n as i64).collect();
    rng.shuffle(&mut names[1..n - 1]);
    out.line([n, buses.len(), vouchers]);
    for (a, b, fare) in buses {
        out.line([names[a], names[b], fare]);
    }
}
