//! The buildings' heights: `street SHAPE`, where SHAPE is one of
//!
//! - `random`: any number of any heights; the other shapes have as many as the bounds allow
//! - `uniform`, `ties`, `extremes`: any heights, three different ones, or the two ends of the bound
//! - `rising`: nothing blocks any view, so walking back goes all the way
//! - `valley`: falling and then rising, so the stack grows deep

use kit::{Generator, fail};

fn main() {
    let mut out = Generator::from_env();
    let shape = out.arg(0);
    let count =
        if shape == "random" { out.rng.range(out.bounds.range("n")) } else { out.bounds.max("n") };
    let (low, high) = out.bounds.range("h").into_inner();
    let mut heights: Vec<i64> = (0..count)
        .map(|_| match shape.as_str() {
            "random" | "uniform" | "rising" | "valley" => out.rng.range(low..=high),
            "ties" => out.rng.range(low..=high.min(low + 2)),
            "extremes" => *out.rng.pick(&[low, high]),
            other => fail(&format!("unknown shape: {other}")),
        })
        .collect();
    if shape == "rising" {
        heights.sort_unstable();
    } else if shape == "valley" {
        let (falling, rising) = heights.split_at_mut(count as usize * 2 / 3);
        falling.sort_unstable_by(|a, b| b.cmp(a));
        rising.sort_unstable();
    }
    out.line([count]);
    out.line(heights);
}
