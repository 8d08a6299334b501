//! An olive grove: `trees SHAPE`, where SHAPE is one of
//!
//! - `random`: any number of trees, and crates of any size
//! - `exact`: the olives fill their last crate, if the bounds allow it
//! - `over`: one olive is left for the last crate, if the bounds allow it
//! - `largest`: every number is as large as it can be
//! - `single`: the smallest crates, and so the most

use kit::{Generator, fail};

fn main() {
    let mut out = Generator::from_env();
    let shape = out.arg(0);
    let (sizes, crates, crop) =
        (out.bounds.range("n"), out.bounds.range("k"), out.bounds.range("a"));
    let n = if shape == "random" { out.rng.range(sizes) } else { *sizes.end() };
    let k = match shape.as_str() {
        "random" => out.rng.any_magnitude(crates),
        "exact" | "over" => out.rng.range(crates),
        "largest" => *crates.end(),
        "single" => *crates.start(),
        other => fail(&format!("unknown shape: {other}")),
    };
    let least = if shape == "largest" { *crop.end() } else { *crop.start() };
    let mut trees: Vec<i64> = (0..n).map(|_| out.rng.range(least..=*crop.end())).collect();
    if shape == "exact" || shape == "over" {
        let mut excess = (trees.iter().sum::<i64>() - i64::from(shape == "over")).rem_euclid(k);
        for olives in &mut trees {
            let taken = excess.min(*olives - least);
            *olives -= taken;
            excess -= taken;
        }
    }
    out.line([n, k]);
    out.line(trees);
}
