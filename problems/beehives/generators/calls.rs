//! The grader's calls: `calls SIZE STYLE long|mixed`.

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

/// The two ends of a range within `1..=n`.
fn span(rng: &mut Rng, n: i64, long: bool) -> (i64, i64) {
    if long {
        return (rng.range(1..=1 + n / 30), rng.range(n - n / 30..=n));
    }
    let first = rng.range(1..=n);
    match rng.index(12) {
        0..=5 => (first, rng.range(first..=n)),
        6..=8 => (first, rng.any_magnitude(first..=n)),
        9 => (1, first),
        10 => (first, n),
        _ => *rng.pick(&[(1, n), (1, 1), (n, n)]),
    }
}

fn main() {
    let mut out = Generator::from_env();
    let (size, style, long) = (out.arg(0), out.arg(1), out.arg(2) == "long");
    let n = count(&mut out.rng, &size, out.bounds.range("n"));
    let q = count(&mut out.rng, &size, out.bounds.range("q"));
    let mut calls = Vec::new();
    for call in 1..=q {
        let (first, last) = span(&mut out.rng, n, long);
        if call == q || out.rng.one_in(2) {
            calls.push([2, first - 1, last - 1]);
        } else {
            let hive = if long { out.rng.range(1..=n) } else { *out.rng.pick(&[first, last]) };
            calls.push([1, hive - 1, value(&mut out.rng, &style, out.bounds.range("w"))]);
        }
    }
    if out.bounds.max("_mixed") == 0 {
        calls.sort_by_key(|call| call[0]);
    }
    out.line([n, q]);
    for call in calls {
        out.line(call);
    }
}
