//! The tickets sold and those shown: `tickets SHAPE`, where SHAPE is one of
//!
//! - `random`: any numbers of tickets, with codes that often repeat
//! - `pool`: each code is sold and shown about twice
//! - `few`: five codes in all
//! - `strangers`: no code that is shown was sold, so a search goes through every ticket
//! - `same`: the tickets sold are shown, in another order
//! - `equal`: every ticket has the largest code

use kit::{Generator, fail};

fn main() {
    let mut out = Generator::from_env();
    let shape = out.arg(0);
    let (mut n, mut m) = (out.bounds.max("n"), out.bounds.max("m"));
    if shape == "random" {
        n = out.rng.any_magnitude(out.bounds.range("n"));
        m = out.rng.any_magnitude(out.bounds.range("m"));
    }
    let (low, high) = out.bounds.range("c").into_inner();
    let rng = &mut out.rng;
    let (sold, shown): (Vec<i64>, Vec<i64>) = match shape.as_str() {
        "random" | "pool" | "few" => {
            let codes = if shape == "few" { 5 } else { n / 2 + 2 };
            let pool: Vec<i64> = (0..codes).map(|_| rng.range(low..=high)).collect();
            let mut draw = |count| (0..count).map(|_| *rng.pick(&pool)).collect();
            (draw(n), draw(m))
        }
        "strangers" => {
            let mut draw = |count, parity: i64| {
                (0..count)
                    .map(|_| (rng.range(low..=high) / 2 * 2 + parity).clamp(low, high))
                    .collect()
            };
            (draw(n, 0), draw(m, 1))
        }
        "same" => {
            let sold: Vec<i64> = (0..n).map(|_| rng.range(low..=high)).collect();
            let mut shown: Vec<i64> = sold.iter().copied().cycle().take(m as usize).collect();
            rng.shuffle(&mut shown);
            (sold, shown)
        }
        "equal" => (vec![high; n as usize], vec![high; m as usize]),
        other => fail(&format!("unknown shape: {other}")),
    };
    out.line([n, m]);
    out.line(sold);
    out.line(shown);
}
