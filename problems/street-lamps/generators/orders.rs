//! Orders for ranges of lamps: `orders SHAPE`, where SHAPE is one of
//!
//! - `least`, `single`: one lamp, and the weakest or the strongest order
//! - `random`: any sizes and values
//! - `wide`, `short`: the largest sizes, with nearly whole ranges or tiny ones
//! - `same`: the strongest order again and again

use kit::{Generator, fail};

fn main() {
    let mut out = Generator::from_env();
    let shape = out.arg(0);
    let (lamps, orders) = (out.bounds.range("n"), out.bounds.range("m"));
    let (least, most) = out.bounds.range("w").into_inner();
    let (n, m) = match shape.as_str() {
        "least" | "single" => (*lamps.start(), *orders.start()),
        "random" => (out.rng.range(lamps), out.rng.range(orders)),
        "wide" | "short" | "same" => (*lamps.end(), *orders.end()),
        other => fail(&format!("unknown shape: {other}")),
    };
    out.line([n, m]);
    let ends_early = out.bounds.max("_ends_early") > 0;
    for _ in 0..m {
        let (one, other) = match shape.as_str() {
            "wide" => (1 + out.rng.range(0..=n / 50), n - out.rng.range(0..=n / 50)),
            "same" => (1 + n / 3, n - n / 3),
            "short" => {
                let left = out.rng.range(1..=n);
                (left, n.min(left + out.rng.range(0..=3)))
            }
            _ => (out.rng.range(1..=n), out.rng.range(1..=n)),
        };
        let watts = match shape.as_str() {
            "least" => least,
            "single" | "same" => most,
            "random" => out.rng.range(least..=most),
            _ if out.rng.one_in(100) => *out.rng.pick(&[least, most]),
            _ => out.rng.any_magnitude(least..=most),
        };
        out.line([one.min(other), if ends_early { one.max(other) } else { n }, watts]);
    }
}
