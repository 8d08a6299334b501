//! One-way streets: `streets SHAPE`, where SHAPE is one of
//!
//! - `random`: as many streets as are allowed
//! - `sparse`: so few that some squares are out of reach
//! - `band`: a long, narrow town, whose streets mostly point towards the station
//! - `uphill`: one long route, all of it the wrong way
//! - `waves`: ever longer routes are ever cheaper, which defeats a plain queue

use kit::{Generator, Rng, fail};

/// Two different vertices.
fn pair(rng: &mut Rng, n: usize) -> (usize, usize) {
    let first = rng.index(n);
    (first, (first + 1 + rng.index(n - 1)) % n)
}

/// Two vertices at most `reach` apart, the smaller first.
fn near(rng: &mut Rng, n: usize, reach: usize) -> (usize, usize) {
    let first = rng.index(n - 1);
    (first, first + 1 + rng.index(reach.min(n - 1 - first)))
}

/// A costly line of squares, and beside it a free one, three times as long, with exits to it.
fn waves(n: usize) -> Vec<(usize, usize)> {
    let costly = n / 4;
    let free = n - costly;
    let mut streets: Vec<_> = (1..free).map(|square| (square - 1, square)).collect();
    streets.extend((free + 1..n).map(|square| (square, square - 1)));
    streets.extend((0..costly).map(|exit| (3 * exit, free + exit)));
    streets
}

fn main() {
    let mut out = Generator::from_env();
    let shape = out.arg(0);
    let n = out.bounds.max("n") as usize;
    let (fewest, most) = (out.bounds.min("m") as usize, out.bounds.max("m") as usize);
    let rng = &mut out.rng;
    let uphill = (1..n).map(|square| (square, square - 1));
    let mut streets: Vec<(usize, usize)> = match shape.as_str() {
        "random" => (0..most).map(|_| pair(rng, n)).collect(),
        "sparse" => (0..n).map(|_| if rng.one_in(n) { (1, 0) } else { pair(rng, n) }).collect(),
        "band" => {
            let side_street = |_| {
                let (a, b) = near(rng, n, 3);
                if rng.one_in(3) { (a, b) } else { (b, a) }
            };
            uphill.chain((0..most).map(side_street)).collect()
        }
        "uphill" => uphill.collect(),
        "waves" => waves(n),
        other => fail(&format!("unknown shape: {other}")),
    };
    streets.truncate(most);
    while streets.len() < fewest {
        streets.push(pair(rng, n));
    }
    rng.shuffle(&mut streets);
    let mut names: Vec<usize> = (1..=n).collect();
    rng.shuffle(&mut names[1..]);
    out.line([n, streets.len()]);
    for (a, b) in streets {
        out.line([names[a], names[b]]);
    }
}
