//! Prices and customers: `prices SHAPE`, where SHAPE is one of
//!
//! - `least`: every number is as small as it can be
//! - `random`: any sizes and values
//! - `near`: the largest sizes, and ranges that end at or next to a price
//! - `ties`: the same, with few different prices
//! - `wide`: ranges that hold nearly every price

use kit::{Generator, fail};

fn main() {
    let mut out = Generator::from_env();
    let shape = out.arg(0);
    let (pairs, customers) = (out.bounds.range("n"), out.bounds.range("q"));
    let (least, most) = out.bounds.range("p").into_inner();
    let (n, q) = match shape.as_str() {
        "least" => (*pairs.start(), *customers.start()),
        "random" => (out.rng.range(pairs), out.rng.range(customers)),
        "near" | "ties" | "wide" => (*pairs.end(), *customers.end()),
        other => fail(&format!("unknown shape: {other}")),
    };
    let prices: Vec<i64> = (0..n)
        .map(|_| match shape.as_str() {
            "least" => least,
            "ties" => least + (most - least) / 20 * out.rng.range(0..=2),
            _ => out.rng.range(least..=most),
        })
        .collect();
    out.line([n, q]);
    out.line(&prices);
    for _ in 0..q {
        let [one, other] = [least, most].map(|end| {
            let wanted = match shape.as_str() {
                "least" => least,
                "random" => out.rng.range(least..=most),
                "wide" => end + out.rng.range(-9..=9),
                _ => *out.rng.pick(&prices) + out.rng.range(-1..=1),
            };
            wanted.clamp(least, most)
        });
        out.line([one.min(other), one.max(other)]);
    }
}
