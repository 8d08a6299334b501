//! The guards' shifts: `shifts SHAPE`, where SHAPE is one of
//!
//! - `random`: any number of guards, and an exhibition of any length
//! - `spread`: any start, and any later end
//! - `brief`: each shift overlaps only a few others
//! - `few`: a dozen moments in all, so that many guards come and go together
//! - `relay`: each guard comes as another leaves, and two are needed
//! - `whole`: everyone stays throughout, and as many as possible are needed

use kit::{Generator, fail};

fn main() {
    let mut out = Generator::from_env();
    let shape = out.arg(0);
    let (mut n, mut t) = (out.bounds.max("n"), out.bounds.max("t"));
    if shape == "random" {
        n = out.rng.any_magnitude(out.bounds.range("n"));
        t = out.rng.any_magnitude(out.bounds.range("t"));
    }
    let (step, twelfth) = ((t / n).max(1), (t / 12).max(1));
    let rng = &mut out.rng;
    let mut shifts = Vec::new();
    for index in 0..n {
        let (start, length) = match shape.as_str() {
            "random" | "spread" => {
                let start = rng.range(0..=t - 1);
                (start, rng.range(1..=t - start))
            }
            "brief" => (rng.range(0..=t - 1), rng.range(1..=6 * step)),
            "few" => (rng.range(0..=10) * twelfth, rng.range(1..=3) * twelfth),
            "relay" => (index * step, step),
            "whole" => (0, t),
            other => fail(&format!("unknown shape: {other}")),
        };
        shifts.push([start.min(t - 1), (start + length).min(t)]);
    }
    let needed = match shape.as_str() {
        "relay" => {
            rng.shuffle(&mut shifts);
            2
        }
        "whole" => i64::MAX,
        // About as many as are there at some minute, so that safe and unsafe times both occur.
        _ => {
            let minute = rng.range(0..=t - 1);
            let present = shifts.iter().filter(|&&[start, end]| start <= minute && minute < end);
            present.count() as i64 + rng.range(0..=1)
        }
    };
    let k = needed.clamp(out.bounds.min("k"), out.bounds.max("k"));
    out.line([n, t, k]);
    for shift in shifts {
        out.line(shift);
    }
}
