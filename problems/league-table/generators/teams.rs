//! The teams of a league: `teams SHAPE`, where SHAPE is one of
//!
//! - `random`: any number of teams, with small numbers
//! - `spread`: numbers from their whole ranges
//! - `few`: three values for each number, so that many teams are equal in everything
//! - `close`: a few totals of points, and goal differences that often tie
//! - `level`: equal points, and any goals
//! - `least`: every number is as small as it can be

use kit::{Generator, fail};

fn main() {
    let mut out = Generator::from_env();
    let shape = out.arg(0);
    let sizes = out.bounds.range("n");
    let n = match shape.as_str() {
        "random" => out.rng.any_magnitude(sizes),
        _ => *sizes.end(),
    };
    let widths = match shape.as_str() {
        "random" => [2, 4, 4],
        "spread" => [i64::MAX; 3],
        "few" => [2; 3],
        "close" => [5, 40, 40],
        "level" => [0, i64::MAX, i64::MAX],
        "least" => [0; 3],
        other => fail(&format!("unknown shape: {other}")),
    };
    let ranges = [0, 1, 2].map(|column| {
        let (low, high) = out.bounds.range(["p", "f", "a"][column]).into_inner();
        let width = widths[column].min(high - low);
        if shape == "close" { high - width..=high } else { low..=low + width }
    });
    out.line([n]);
    for _ in 0..n {
        let team = ranges.clone().map(|range| out.rng.range(range));
        out.line(team);
    }
}
