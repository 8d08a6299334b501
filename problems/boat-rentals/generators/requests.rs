//! Requests: `requests SHAPE`, where SHAPE is one of
//!
//! - `random`: any number of requests, of any length
//! - `short`: the most requests, each of which overlaps only a few others
//! - `crowded`: the most requests, in so few minutes that many share an end
//! - `long`: the most requests, nearly all across the middle, so that scanning for a free one is slow
//! - `single`: the most requests, of one minute each and the largest payment

use kit::{Generator, fail};

fn main() {
    let mut out = Generator::from_env();
    let shape = out.arg(0);
    let n =
        if shape == "random" { out.rng.range(out.bounds.range("n")) } else { out.bounds.max("n") };
    let (first, mut last) = out.bounds.range("t").into_inner();
    if shape == "crowded" {
        last = last.min(first + n / 4);
    }
    let middle = (first + last) / 2;
    out.line([n]);
    for _ in 0..n {
        let across = shape == "long" && !out.rng.one_in(100);
        let start = out.rng.range(first..=if across { middle } else { last });
        let end = match shape.as_str() {
            "random" => start + out.rng.any_magnitude(0..=last - start),
            "long" if across => out.rng.range(middle..=last),
            "short" | "crowded" | "long" => {
                last.min(start + out.rng.range(0..=3 + 4 * (last - first) / n))
            }
            "single" => start,
            other => fail(&format!("unknown shape: {other}")),
        };
        let pay = if shape == "single" {
            out.bounds.max("p")
        } else {
            out.rng.range(out.bounds.range("p"))
        };
        out.line([start, end, pay]);
    }
}
