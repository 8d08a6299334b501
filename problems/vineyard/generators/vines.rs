//! A grid and its plots: `vines SHAPE`, where SHAPE is one of
//!
//! - `least`, `single`: one vine, with the fewest or the most grapes
//! - `random`: any sizes and values
//! - `row`, `column`: the longest line of vines
//! - `mixed`, `wide`: the largest sizes, with random plots or nearly whole ones
//! - `heavy`: the most grapes on every vine, and few plots

use kit::{Generator, Rng, fail};

fn span(rng: &mut Rng, size: i64, wide: bool) -> (i64, i64) {
    let margin = if wide { size / 50 } else { size - 1 };
    let (one, other) = (1 + rng.range(0..=margin), size - rng.range(0..=margin));
    (one.min(other), one.max(other))
}

fn main() {
    let mut out = Generator::from_env();
    let shape = out.arg(0);
    let [rows, columns, plots] = ["n", "m", "q"].map(|name| out.bounds.range(name));
    let (least, most) = out.bounds.range("a").into_inner();
    let (n, m, q) = match shape.as_str() {
        "least" | "single" => (*rows.start(), *columns.start(), *plots.start()),
        "random" => (out.rng.range(rows), out.rng.range(columns), out.rng.range(plots)),
        "row" => (*rows.start(), *columns.end(), *plots.end()),
        "column" => (*rows.end(), *columns.start(), *plots.end()),
        "mixed" | "wide" => (*rows.end(), *columns.end(), *plots.end()),
        "heavy" => (*rows.end(), *columns.end(), 1000.clamp(*plots.start(), *plots.end())),
        other => fail(&format!("unknown shape: {other}")),
    };
    out.line([n, m, q]);
    for _ in 0..n {
        let grapes: Vec<i64> = (0..m)
            .map(|_| match shape.as_str() {
                "least" => least,
                "single" | "heavy" => most,
                "random" => out.rng.range(least..=most),
                _ if out.rng.one_in(20) => *out.rng.pick(&[least, most]),
                // Short numbers keep the large tests' files small.
                _ => out.rng.range(least..=most.min(least + 999)),
            })
            .collect();
        out.line(grapes);
    }
    let off_corner = out.bounds.max("_off_corner") > 0;
    for _ in 0..q {
        let (top, bottom) = span(&mut out.rng, n, shape == "wide");
        let (left, right) = span(&mut out.rng, m, shape == "wide");
        out.line(if off_corner { [top, left, bottom, right] } else { [1, 1, bottom, right] });
    }
}
