//! Rainfall and queries: `days SHAPE`, where SHAPE is one of
//!
//! - `least`, `single`: one dry day, or one day with the most rain
//! - `random`: any sizes and values
//! - `mixed`, `wide`: the largest sizes, with random queries or nearly whole ones
//! - `heavy`: the most rain on every day, and few queries

use kit::{Generator, fail};

fn main() {
    let mut out = Generator::from_env();
    let shape = out.arg(0);
    let (days, queries) = (out.bounds.range("n"), out.bounds.range("q"));
    let (least, most) = out.bounds.range("a").into_inner();
    let (n, q) = match shape.as_str() {
        "least" | "single" => (*days.start(), *queries.start()),
        "random" => (out.rng.range(days), out.rng.range(queries)),
        "mixed" | "wide" => (*days.end(), *queries.end()),
        "heavy" => (*days.end(), 1000.clamp(*queries.start(), *queries.end())),
        other => fail(&format!("unknown shape: {other}")),
    };
    let rain: Vec<i64> = (0..n)
        .map(|_| match shape.as_str() {
            "least" => least,
            "single" | "heavy" => most,
            "random" => out.rng.range(least..=most),
            _ if out.rng.one_in(20) => *out.rng.pick(&[least, most]),
            _ => out.rng.any_magnitude(least..=most),
        })
        .collect();
    out.line([n, q]);
    out.line(rain);
    let starts_later = out.bounds.max("_starts_later") > 0;
    let margin = if shape == "wide" { n / 50 } else { n - 1 };
    for _ in 0..q {
        let (one, other) = (1 + out.rng.range(0..=margin), n - out.rng.range(0..=margin));
        out.line([if starts_later { one.min(other) } else { 1 }, one.max(other)]);
    }
}
