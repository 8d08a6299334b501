//! Rules between steps: `rules SHAPE`, where SHAPE is one of
//!
//! - `random`: as many rules as are allowed, with no cycle
//! - `sparse`: the same, with so few that many steps are free
//! - `chain`: only one order is right
//! - `cycle`: random rules, and one cycle of two steps
//! - `ring`: one cycle through every step but the first
//! - `any`: random rules, in either direction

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

fn main() {
    let mut out = Generator::from_env();
    let shape = out.arg(0);
    let n = out.bounds.max("n") as usize;
    let (fewest, most) = (out.bounds.min("m") as usize, out.bounds.max("m") as usize);
    let rng = &mut out.rng;
    let chain = (1..n).map(|step| (step - 1, step));
    let mut rules: Vec<(usize, usize)> = match shape.as_str() {
        "random" => (0..most).map(|_| near(rng, n, n)).collect(),
        "sparse" => (0..n / 2).map(|_| near(rng, n, n)).collect(),
        "chain" => chain.chain((0..most).map(|_| near(rng, n, 3))).collect(),
        "cycle" => {
            let (a, b) = near(rng, n, 1);
            [(a, b), (b, a)].into_iter().chain((2..most).map(|_| near(rng, n, n))).collect()
        }
        "ring" => chain.chain([(n - 1, usize::from(n > 2))]).collect(),
        "any" => (0..n).map(|_| pair(rng, n)).collect(),
        other => fail(&format!("unknown shape: {other}")),
    };
    rules.truncate(most);
    while rules.len() < fewest {
        rules.push(near(rng, n, n));
    }
    rng.shuffle(&mut rules);
    let mut names: Vec<usize> = (1..=n).collect();
    rng.shuffle(&mut names);
    out.line([n, rules.len()]);
    for (a, b) in rules {
        out.line([names[a], names[b]]);
    }
}
