//! Heights: `kites SHAPE`, where SHAPE is one of
//!
//! - `random`: any number of kites, at any heights
//! - `uniform`: the most kites, at any heights
//! - `ties`: the most kites, at few different heights
//! - `drift`: the most kites, rising with some noise
//! - `rising`, `falling`: the most kites, evenly spread and in order

use kit::{Generator, fail};

fn main() {
    let mut out = Generator::from_env();
    let shape = out.arg(0);
    let n =
        if shape == "random" { out.rng.range(out.bounds.range("n")) } else { out.bounds.max("n") };
    let (low, high) = out.bounds.range("h").into_inner();
    let spread = |index: i64| low + (high - low) * index / (n - 1).max(1);
    let heights: Vec<i64> = (0..n)
        .map(|index| match shape.as_str() {
            "random" | "uniform" => out.rng.range(low..=high),
            "ties" => (high - out.rng.range(0..=n.isqrt())).max(low),
            "drift" => spread(index + out.rng.range(-4..=4)).clamp(low, high),
            "rising" => spread(index),
            "falling" => spread(n - 1 - index),
            other => fail(&format!("unknown shape: {other}")),
        })
        .collect();
    out.line([n]);
    out.line(heights);
}
