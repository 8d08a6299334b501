//! A grove: `grove SHAPE`, where SHAPE is one of
//!
//! - `random`: any size, with some rocks, and often with few different digits
//! - `even`: the largest size with no rocks and the largest digit everywhere, so all routes tie
//! - `ties`: the largest size with a few rocks, and nearly every digit the same
//! - `maze`: the largest size with many rocks, around one route that is kept open
//! - `cut`: the largest size, with a diagonal of rocks that no route crosses

use kit::{Generator, fail};

fn main() {
    let mut out = Generator::from_env();
    let shape = out.arg(0);
    let (n, m) = match shape.as_str() {
        "random" => (out.rng.range(out.bounds.range("n")), out.rng.range(out.bounds.range("m"))),
        "even" | "ties" | "maze" | "cut" => (out.bounds.max("n"), out.bounds.max("m")),
        other => fail(&format!("unknown shape: {other}")),
    };
    let (low, mut high) = out.bounds.range("a").into_inner();
    if shape == "random" {
        high = out.rng.any_magnitude(low..=high);
    }
    out.line([n, m]);
    for row in 0..n {
        let open = row * (m - 1) / n..=(row + 1) * (m - 1) / n;
        let mut cells = String::new();
        for column in 0..m {
            let rock = match shape.as_str() {
                "even" => false,
                "cut" => row + column == (n + m) / 2 - 1,
                "maze" => !open.contains(&column) && out.rng.one_in(3),
                _ => !open.contains(&column) && out.rng.one_in(8),
            };
            let usual = shape == "even" || (shape == "ties" && !out.rng.one_in(20));
            let digit = if usual { high } else { out.rng.range(low..=high) };
            cells.push(if rock { '#' } else { char::from(b'0' + digit as u8) });
        }
        out.line([cells]);
    }
}
