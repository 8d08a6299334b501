//! A stairway: `steps SHAPE`, where SHAPE is one of
//!
//! - `random`: any length and stride, and it can usually be climbed
//! - `passable`: as long as the bounds allow, and it can be climbed
//! - `wall`: the same, but for a run of broken steps in the middle that no stride clears
//! - `ruined`: as many broken steps as the bounds allow

use kit::{Generator, fail};

fn main() {
    let mut out = Generator::from_env();
    let shape = out.arg(0);
    let (n, k) = match shape.as_str() {
        "random" => (out.rng.range(out.bounds.range("n")), out.rng.range(out.bounds.range("k"))),
        "passable" | "wall" | "ruined" => (out.bounds.max("n"), out.bounds.max("k")),
        other => fail(&format!("unknown shape: {other}")),
    };
    let careless = shape == "random" && out.rng.one_in(5);
    let mut broken = Vec::new();
    let mut last_sound = 0;
    for step in 1..=n {
        if broken.len() as i64 == out.bounds.max("m") {
            break;
        }
        let in_wall = shape == "wall" && (n / 2..n / 2 + k).contains(&step);
        let may_break = careless || (step < n && step - last_sound < k);
        if shape == "ruined" || in_wall || (may_break && out.rng.one_in(4)) {
            broken.push(step);
        } else {
            last_sound = step;
        }
    }
    out.line([n, k, broken.len() as i64]);
    out.line(broken);
}
