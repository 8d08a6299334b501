//! Different coins and an amount: `coins SHAPE`, where SHAPE is one of
//!
//! - `random`: any number of coins of every magnitude, and any amount
//! - `small`: the most coins and the largest amount, with coins just above the smallest value
//! - `mixed`: the same with coins of every magnitude, and the smallest and largest among them
//! - `even`: small even coins, and a large odd amount that they cannot pay

use kit::{Generator, fail};

fn main() {
    let mut out = Generator::from_env();
    let shape = out.arg(0);
    let (low, high) = out.bounds.range("c").into_inner();
    let (n, mut x) = match shape.as_str() {
        "random" => (out.rng.range(out.bounds.range("n")), out.rng.range(out.bounds.range("x"))),
        "small" | "mixed" | "even" => (out.bounds.max("n"), out.bounds.max("x")),
        other => fail(&format!("unknown shape: {other}")),
    };
    let mut coins = Vec::new();
    for index in 0..n.min(high - low + 1) {
        let mut coin = match shape.as_str() {
            "small" => out.rng.range(low..=high.min(low + 3 * n)),
            "even" => ((2 * index + 2) * low).min(high),
            "mixed" if index == 0 => low,
            "mixed" if index == 1 => high,
            _ => out.rng.any_magnitude(low..=high),
        };
        while coins.contains(&coin) {
            coin = if coin == high { low } else { coin + 1 };
        }
        coins.push(coin);
    }
    if shape == "even" && x % 2 == 0 {
        x = (x - 1).max(out.bounds.min("x"));
    }
    out.rng.shuffle(&mut coins);
    out.line([coins.len() as i64, x]);
    out.line(coins);
}
