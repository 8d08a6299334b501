//! The cyclists' speeds: `speeds SIZE STYLE`.

use std::ops::RangeInclusive;

use kit::{Generator, Rng, fail};

fn count(rng: &mut Rng, size: &str, range: RangeInclusive<i64>) -> i64 {
    let (least, most) = range.into_inner();
    match size {
        "least" => least,
        "few" => rng.range(least..=most.min(least + 15)),
        "any" => rng.range(least..=most),
        "most" => most,
        other => fail(&format!("unknown size: {other}")),
    }
}

fn value(rng: &mut Rng, style: &str, range: RangeInclusive<i64>) -> i64 {
    let (low, high) = range.into_inner();
    let near_zero = (-3).clamp(low, high);
    match style {
        "uniform" => rng.range(low..=high),
        "magnitudes" => rng.any_magnitude(low..=high),
        "ties" => rng.range(near_zero..=high.min(near_zero + 5)),
        "ends" => *rng.pick(&[low, high]),
        "low" => low,
        "high" => high,
        other => fail(&format!("unknown style: {other}")),
    }
}

fn list(rng: &mut Rng, style: &str, n: i64, range: RangeInclusive<i64>) -> Vec<i64> {
    let each = if matches!(style, "rising" | "falling") { "uniform" } else { style };
    let mut values: Vec<i64> = (0..n).map(|_| value(rng, each, range.clone())).collect();
    match style {
        "rising" => values.sort_unstable(),
        "falling" => values.sort_unstable_by_key(|&value| -value),
        _ => {}
    }
    values
}

fn main() {
    let mut out = Generator::from_env();
    let (size, style) = (out.arg(0), out.arg(1));
    let n = count(&mut out.rng, &size, out.bounds.range("n"));
    let speeds = list(&mut out.rng, &style, n, out.bounds.range("v"));
    out.line([n]);
    out.line(speeds);
}
