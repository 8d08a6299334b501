//! Pairs of factors: `factors MODE`, where MODE is one of
//!
//! - `small`: every pair of the sixteen least values
//! - `edges`: every pair of values next to the bounds and to notable powers of two
//! - `powers`: every pair of powers of two
//! - `one`: as few random pairs as the bounds allow
//! - `uniform`, `magnitudes`: as many random pairs as the bounds allow

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use kit::{Generator, Rng, fail};

fn main() {
    let mut generator = Generator::from_env();
    let mode = generator.arg(0);
    let (fewest, most) = (generator.bounds.min("t") as usize, generator.bounds.max("t") as usize);
    let ranges = ["a", "b"].map(|name| generator.bounds.range(name));
    let (mut pairs, wanted) = match mode.as_str() {
        "small" | "edges" | "powers" => {
            let [firsts, seconds] = ranges.clone().map(|range| chosen_values(&mode, range));
            let pairs = firsts.iter().flat_map(|&a| seconds.iter().map(move |&b| [a, b]));
            (pairs.collect(), fewest)
        }
        "one" => (Vec::new(), fewest),
        "uniform" | "magnitudes" => (Vec::new(), most),
        other => fail(&format!("unknown mode: {other}")),
    };
    if pairs.len() > most {
        generator.rng.shuffle(&mut pairs);
        pairs.truncate(most);
    }
    let draw = if mode == "magnitudes" { Rng::any_magnitude } else { Rng::range };
    while pairs.len() < wanted {
        pairs.push(ranges.clone().map(|range| draw(&mut generator.rng, range)));
    }
    generator.line([pairs.len()]);
    for pair in pairs {
        generator.line(pair);
    }
}

fn chosen_values(mode: &str, range: RangeInclusive<i64>) -> BTreeSet<i64> {
    let values: Vec<i64> = match mode {
        "small" => range.clone().take(16).collect(),
        "powers" => (0..63).map(|exponent| 1 << exponent).collect(),
        _ => [1, 2, 3, 4, 8, 9, 16, 31, 32, 53, 59]
            .map(|exponent| 1 << exponent)
            .into_iter()
            .chain([*range.start(), *range.end()])
            .flat_map(|middle| middle - 1..=middle + 1)
            .collect(),
    };
    values.into_iter().filter(|value| range.contains(value)).collect()
}
