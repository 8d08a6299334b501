//! The number of spots, and the amphora's: `road SHAPE`, where SHAPE is one of
//!
//! - `least`: the shortest road
//! - `random`: any road and any spot
//! - `first`, `middle`, `late`, `last`: the longest road, with the amphora in that part

use kit::{Generator, fail};

fn main() {
    let mut out = Generator::from_env();
    let shape = out.arg(0);
    let n = match shape.as_str() {
        "least" => out.bounds.min("n"),
        "random" => out.rng.range(out.bounds.range("n")),
        _ => out.bounds.max("n"),
    };
    let spot = match shape.as_str() {
        "least" | "first" => 1,
        "random" => out.rng.range(1..=n),
        "middle" => (n + 1) / 2,
        "late" => n - out.rng.range(0..=n / 10),
        "last" => n,
        other => fail(&format!("unknown shape: {other}")),
    };
    out.line([n, spot]);
}
