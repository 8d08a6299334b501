//! The pieces' lengths: `pieces SHAPE`, where SHAPE is one of
//!
//! - `random`: any number of pieces, of any lengths
//! - `spread`: as many pieces as possible, of any lengths
//! - `mixed`: short and long pieces are equally common
//! - `few`: only the three shortest lengths
//! - `longest`: every piece is as long as it can be

use kit::{Generator, fail};

fn main() {
    let mut out = Generator::from_env();
    let shape = out.arg(0);
    let sizes = out.bounds.range("n");
    let n = if shape == "random" { out.rng.range(sizes) } else { *sizes.end() };
    let (low, high) = out.bounds.range("a").into_inner();
    let pieces: Vec<i64> = (0..n)
        .map(|_| match shape.as_str() {
            "random" | "spread" => out.rng.range(low..=high),
            "mixed" => out.rng.any_magnitude(low..=high),
            "few" => out.rng.range(low..=high.min(low + 2)),
            "longest" => high,
            other => fail(&format!("unknown shape: {other}")),
        })
        .collect();
    out.line([n]);
    out.line(pieces);
}
