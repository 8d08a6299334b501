//! An aqueduct and events: `cisterns SIZE SHAPE STYLE even|asking|changing`. With `asking` most
//! events are questions, and with `changing` most are changes. In both, the changes are near the
//! spring and the questions far from it, which is the worst for the slow ideas.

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

/// (parent, child) edges on `0..n`, in which the later vertices are the deeper ones.
fn tree(rng: &mut Rng, shape: &str, n: usize) -> Vec<(usize, usize)> {
    match shape {
        "bushy" => rng.tree(n, n),
        "deep" => rng.tree(n, 3),
        "path" => rng.tree(n, 1),
        "fork" => (1..n).map(|child| (child.saturating_sub(2), child)).collect(),
        "star" => (1..n).map(|child| (0, child)).collect(),
        other => fail(&format!("unknown shape: {other}")),
    }
}

fn main() {
    let mut out = Generator::from_env();
    let (size, style, mode) = (out.arg(0), out.arg(2), out.arg(3));
    let shape = if out.bounds.max("_branches") == 0 { "path".to_owned() } else { out.arg(1) };
    let n = count(&mut out.rng, &size, out.bounds.range("n")) as usize;
    let q = count(&mut out.rng, &size, out.bounds.range("q"));
    let range = out.bounds.range("a");
    let delays: Vec<i64> = (0..n).map(|_| value(&mut out.rng, &style, range.clone())).collect();
    let mut edges = tree(&mut out.rng, &shape, n);
    let mut names: Vec<i64> = (1..=n as i64).collect();
    out.rng.shuffle(&mut names[1..]);
    out.rng.shuffle(&mut edges);
    out.line([n as i64, q]);
    out.line(delays);
    for (parent, child) in edges {
        let mut ends = [names[parent], names[child]];
        out.rng.shuffle(&mut ends);
        out.line(ends);
    }
    let (changes_in_ten, choices) = match mode.as_str() {
        "even" => (5, n),
        "asking" => (1, 1 + n / 10),
        "changing" => (9, 1 + n / 10),
        other => fail(&format!("unknown mode: {other}")),
    };
    for event in 1..=q {
        let choice = out.rng.index(choices);
        if event < q && out.rng.index(10) < changes_in_ten {
            let delay = value(&mut out.rng, &style, range.clone());
            out.line([1, names[choice], delay]);
        } else {
            out.line([2, names[n - 1 - choice]]);
        }
    }
}
