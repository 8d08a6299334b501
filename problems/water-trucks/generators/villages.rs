//! Villages and trucks: `villages SHAPE`, where SHAPE is one of
//!
//! - `least`: every number is as small as it can be
//! - `random`: any size and values
//! - `few`, `many`, `spare`: the most villages, with few trucks, a third as many, or the most
//! - `heavy`: the largest needs, and the fewest trucks
//! - `ties`: small needs, so that many trucks are exactly full
//! - `spike`: small needs, and one huge one

use kit::{Generator, fail};

fn main() {
    let mut out = Generator::from_env();
    let shape = out.arg(0);
    let (least, most) = out.bounds.range("a").into_inner();
    let (fewest_trucks, most_trucks) = out.bounds.range("k").into_inner();
    let n = match shape.as_str() {
        "least" => out.bounds.min("n"),
        "random" => out.rng.range(out.bounds.range("n")),
        _ => out.bounds.max("n"),
    };
    let trucks = match shape.as_str() {
        "least" | "heavy" => fewest_trucks,
        "random" => out.rng.any_magnitude(1..=n),
        "few" => out.rng.range(2..=20),
        "many" | "ties" | "spike" => n / 3,
        "spare" => most_trucks,
        other => fail(&format!("unknown shape: {other}")),
    };
    let mut needs: Vec<i64> = (0..n)
        .map(|_| match shape.as_str() {
            "least" => least,
            "heavy" => most,
            "ties" | "spike" => out.rng.range(least..=most.min(least + 2)),
            _ => out.rng.range(least..=most),
        })
        .collect();
    if shape == "spike" {
        needs[out.rng.index(n as usize)] = most;
    }
    out.line([n, trucks.clamp(fewest_trucks, most_trucks)]);
    out.line(needs);
}
