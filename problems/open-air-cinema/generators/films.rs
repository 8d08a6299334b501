//! The films' times: `films SHAPE`, where SHAPE is one of
//!
//! - `random`: any number of films, of very different lengths
//! - `spread`: any start, and any later end
//! - `short`: each film clashes with only a few others
//! - `few`: a dozen moments in all, so that times often coincide
//! - `chain`: each film starts as another ends
//! - `bridges`: short films that each clash with two long ones

use kit::{Generator, fail};

fn main() {
    let mut out = Generator::from_env();
    let shape = out.arg(0);
    let sizes = out.bounds.range("n");
    let n = if shape == "random" { out.rng.range(sizes) } else { *sizes.end() };
    let (first_end, last_end) = out.bounds.range("e").into_inner();
    let first = out.bounds.min("s");
    let last = out.bounds.max("s").min(last_end - 1);
    if last < first {
        fail("no valid input fits the bounds");
    }
    let step = ((last - first) / n).max(1);
    let rng = &mut out.rng;
    let mut films = Vec::new();
    for index in 0..n {
        let (start, length) = match shape.as_str() {
            "random" => (rng.range(first..=last), rng.any_magnitude(1..=last_end)),
            "spread" => {
                let start = rng.range(first..=last);
                (start, rng.range(1..=last_end - start))
            }
            "short" => (rng.range(first..=last), rng.range(1..=6 * step)),
            "few" => (rng.range(first..=last.min(first + 8)), rng.range(1..=4)),
            "chain" => (first + index * step, step),
            "bridges" => {
                let (offset, length) = [(0, 4), (3, 2), (4, 4)][index as usize % 3];
                let unit = (step / 3).max(1);
                (first + (index / 3 * 9 + offset) * unit, length * unit)
            }
            other => fail(&format!("unknown shape: {other}")),
        };
        let start = start.min(last);
        films.push([start, (start + length).clamp(first_end, last_end)]);
    }
    if shape == "chain" || shape == "bridges" {
        rng.shuffle(&mut films);
    }
    out.line([n]);
    for film in films {
        out.line(film);
    }
}
