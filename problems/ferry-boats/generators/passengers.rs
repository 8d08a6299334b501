//! The passengers' weights: `passengers SHAPE`, where SHAPE is one of
//!
//! - `random`: any number of passengers, and any capacity
//! - `spread`: the largest capacity, and any weights
//! - `few`: a small capacity, so that weights repeat
//! - `exact`: pairs that weigh exactly the capacity
//! - `light`: any two passengers fit together
//! - `heavy`: no two passengers fit together

use kit::{Generator, fail};

fn main() {
    let mut out = Generator::from_env();
    let shape = out.arg(0);
    let (sizes, capacities) = (out.bounds.range("n"), out.bounds.range("c"));
    let (n, c) = match shape.as_str() {
        "random" => (out.rng.range(sizes), out.rng.any_magnitude(capacities)),
        "few" => (*sizes.end(), 8.clamp(*capacities.start(), *capacities.end())),
        _ => (*sizes.end(), *capacities.end()),
    };
    let allowed = match shape.as_str() {
        "random" | "spread" | "few" | "exact" => 1..=c,
        "light" => 1..=(c / 2).max(1),
        "heavy" => c / 2 + 1..=c,
        other => fail(&format!("unknown shape: {other}")),
    };
    let mut weights: Vec<i64> = (0..n).map(|_| out.rng.range(allowed.clone())).collect();
    if shape == "exact" {
        for second in (1..weights.len()).step_by(2) {
            weights[second] = (c - weights[second - 1]).max(1);
        }
        out.rng.shuffle(&mut weights);
    }
    out.line([n, c]);
    out.line(weights);
}
