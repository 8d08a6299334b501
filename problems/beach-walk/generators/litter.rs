//! A beach and a bag: `litter SHAPE`, where SHAPE is one of
//!
//! - `least`: every number is as small as it can be
//! - `none`: a short beach, with the most litter and the smallest bag
//! - `all`: the longest beach, with the most litter and the largest bag
//! - `random`: any size and values, and a bag that some walk just fills or just overfills
//! - `half`: a bag for half of the beach
//! - `ending`: less and less litter, so that the best walk is the last
//! - `spikes`: little litter, with a few heaps

use kit::{Generator, fail};

fn main() {
    let mut out = Generator::from_env();
    let shape = out.arg(0);
    let (least, most) = out.bounds.range("a").into_inner();
    let (smallest, largest) = out.bounds.range("b").into_inner();
    let n = match shape.as_str() {
        "least" | "none" => out.bounds.min("n"),
        "random" => out.rng.range(out.bounds.range("n")),
        _ => out.bounds.max("n"),
    } as usize;
    let fitting = least..=largest.clamp(least, most);
    let mut litter: Vec<i64> = (0..n)
        .map(|_| match shape.as_str() {
            "least" => least,
            "none" | "all" => most,
            "random" | "half" | "ending" => out.rng.range(fitting.clone()),
            "spikes" if out.rng.one_in(n / 20 + 3) => most,
            "spikes" => out.rng.range(least..=most.min(least + 2)),
            other => fail(&format!("unknown shape: {other}")),
        })
        .collect();
    if shape == "ending" {
        litter.sort_unstable_by(|one, other| other.cmp(one));
    }
    let bag = match shape.as_str() {
        "least" | "none" => smallest,
        "all" => largest,
        "half" | "ending" => litter[n / 2..].iter().sum(),
        _ => {
            let start = out.rng.index(n);
            let end = start + out.rng.index(n - start);
            litter[start..=end].iter().sum::<i64>() - out.rng.range(0..=1)
        }
    };
    out.line([n as i64, bag.clamp(smallest, largest)]);
    out.line(litter);
}
