//! Daily results and a target: `ledger SHAPE`, where SHAPE is one of
//!
//! - `least`, `most`: one day, with the lowest or the highest amount and target
//! - `random`: any size and values, and often the sum of some period as the target
//! - `close`: amounts near 0, so that many periods have the same sum
//! - `zero`: the same, with the target 0
//! - `flat`: nearly every amount is 0, for a huge answer
//! - `climb`: large profits, then the same amounts as losses
//! - `wrap`: periods whose sum equals the target only in 32 bits

use kit::{Generator, fail};

fn main() {
    let mut out = Generator::from_env();
    let shape = out.arg(0);
    let (least, most) = out.bounds.range("a").into_inner();
    let (lowest, highest) = out.bounds.range("k").into_inner();
    let n = match shape.as_str() {
        "least" | "most" => out.bounds.min("n"),
        "random" => out.rng.range(out.bounds.range("n")),
        _ => out.bounds.max("n"),
    } as usize;
    let near_zero = (-3).clamp(least, most)..=3.clamp(least, most);
    let mut days: Vec<i64> = (0..n)
        .map(|_| match shape.as_str() {
            "least" => least,
            "most" => most,
            "random" => out.rng.range(least..=most),
            "close" | "zero" => out.rng.range(near_zero.clone()),
            "flat" => i64::from(out.rng.one_in(n / 2 + 1)).clamp(least, most),
            "climb" => out.rng.range(least.max(most / 2).min(most)..=most),
            "wrap" => most - out.rng.range(0..=1.min(most - least)),
            other => fail(&format!("unknown shape: {other}")),
        })
        .collect();
    if shape == "climb" {
        for day in 0..n / 2 {
            days[n - 1 - day] = (-days[day]).clamp(least, most);
        }
    }
    let start = out.rng.index(n);
    let length = 1 + out.rng.index((n - start).min(6));
    let target = match shape.as_str() {
        "least" => lowest,
        "most" => highest,
        "zero" | "flat" | "climb" => 0,
        "wrap" => days.iter().take(5).sum::<i64>() - (1 << 32),
        _ => days[start..start + length].iter().sum(),
    };
    out.line([n as i64, target.clamp(lowest, highest)]);
    out.line(days);
}
