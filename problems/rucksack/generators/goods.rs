//! Goods and a capacity: `goods SHAPE`, where SHAPE is one of
//!
//! - `random`: any number of goods, of any weight and price
//! - `light`: the most goods and the largest capacity, which holds about half of them
//! - `close`: the same, with prices nearly in proportion to the weights, which misleads greedy rules
//! - `dear`: the same, with prices near the largest
//! - `feathers`: goods of the least weight, so that the table does the most work

use kit::{Generator, fail};

fn main() {
    let mut out = Generator::from_env();
    let shape = out.arg(0);
    let (n, capacity) = match shape.as_str() {
        "random" => (out.rng.range(out.bounds.range("n")), out.rng.range(out.bounds.range("c"))),
        "light" | "close" | "dear" | "feathers" => (out.bounds.max("n"), out.bounds.max("c")),
        other => fail(&format!("unknown shape: {other}")),
    };
    let (lightest, most) = out.bounds.range("w").into_inner();
    let heaviest = match shape.as_str() {
        "random" => capacity + 1,
        "feathers" => lightest,
        _ => 4 * capacity / n,
    }
    .clamp(lightest, most);
    let (low, high) = out.bounds.range("v").into_inner();
    out.line([n, capacity]);
    for _ in 0..n {
        let weight = out.rng.range(lightest..=heaviest);
        let price = match shape.as_str() {
            "close" => (high * weight / heaviest - out.rng.range(0..=high / 50)).max(low),
            "dear" => (high - out.rng.range(0..=3)).max(low),
            _ => out.rng.range(low..=high),
        };
        out.line([weight, price]);
    }
}
