//! The objects' values: `values SHAPE`, where SHAPE is one of
//!
//! - `random`: any number of any values; the other shapes have as many as the bounds allow
//! - `uniform`: any values
//! - `extremes`: the least and the greatest value, in turn
//! - `close`: values near the greatest
//! - `even`: the last value evens out a random split of the others, if it can

use kit::{Generator, fail};

fn main() {
    let mut out = Generator::from_env();
    let shape = out.arg(0);
    let count =
        if shape == "random" { out.rng.range(out.bounds.range("n")) } else { out.bounds.max("n") };
    let (low, high) = out.bounds.range("a").into_inner();
    let mut values: Vec<i64> = (0..count)
        .map(|i| match shape.as_str() {
            "random" | "uniform" | "even" => out.rng.range(low..=high),
            "extremes" => [high, low][i as usize % 2],
            "close" => out.rng.range(low.max(high - high / 8)..=high),
            other => fail(&format!("unknown shape: {other}")),
        })
        .collect();
    if shape == "even" {
        values.pop();
        let gap = values.iter().fold(0, |gap: i64, value| (gap - value).abs());
        values.push(gap.clamp(low, high));
    }
    out.rng.shuffle(&mut values);
    out.line([count]);
    out.line(values);
}
