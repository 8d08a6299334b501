//! The ballots of a vote: `ballots SHAPE`, where SHAPE is one of
//!
//! - `random`: any numbers of ballots and destinations
//! - `spread`: random ballots for as many destinations as possible
//! - `tied`: a few destinations get equally many votes
//! - `blanks`: about half of the ballots are blank
//! - `last`: everyone votes for the last destination

use kit::{Generator, fail};

fn main() {
    let mut out = Generator::from_env();
    let shape = out.arg(0);
    let (mut n, mut m) = (out.bounds.max("n"), out.bounds.max("m"));
    if shape == "random" {
        n = out.rng.range(out.bounds.range("n"));
        m = out.rng.any_magnitude(out.bounds.range("m"));
    }
    let mut ballots: Vec<i64> = match shape.as_str() {
        "random" | "spread" => (0..n).map(|_| out.rng.range(0..=m)).collect(),
        "tied" => {
            let leaders = out.rng.range(2..=6).min(m);
            let step = out.rng.range(1..=m / leaders);
            let votes = n - n % leaders;
            (0..n).map(|i| if i < votes { m - i % leaders * step } else { 0 }).collect()
        }
        "blanks" => {
            (0..n).map(|_| if out.rng.one_in(2) { 0 } else { out.rng.range(1..=m) }).collect()
        }
        "last" => vec![m; n as usize],
        other => fail(&format!("unknown shape: {other}")),
    };
    if shape == "tied" {
        out.rng.shuffle(&mut ballots);
    }
    out.line([n, m]);
    out.line(ballots);
}
