//! Profits and events: `villages SIZE STYLE long|mixed`. With `long`, most events are questions.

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
    let range = out.bounds.range("a");
    let profits: Vec<i64> = (0..n).map(|_| value(&mut out.rng, &style, range.clone())).collect();
    out.line([n, q]);
    out.line(profits);
    for event in 1..=q {
        if event < q && out.rng.one_in(if long { 16 } else { 2 }) {
            let village = out.rng.range(1..=n);
            let profit = value(&mut out.rng, &style, range.clone());
            out.line([1, village, profit]);
        } else {
            let (l, r) = span(&mut out.rng, n, long);
            out.line([2, l, r]);
        }
    }
}
