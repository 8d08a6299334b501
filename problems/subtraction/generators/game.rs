//! One set of moves and piles of which about half lose: `game MODE`, where MODE is one of
//!
//! - `one`: the smallest input
//! - `dense`: many small moves, which make the game tree huge
//! - `wide`: many moves of all magnitudes, up to the largest
//! - `even`: only even moves, so that play can stop before the pile is empty
//! - `random`: a few small moves

use std::collections::BTreeSet;

use kit::{Generator, fail};

fn main() {
    let mut generator = Generator::from_env();
    let mode = generator.arg(0);
    let takes = takes(&mut generator, &mode);
    let piles = if mode == "one" {
        vec![generator.bounds.min("n"); generator.bounds.min("t") as usize]
    } else {
        piles(&mut generator, &takes)
    };
    generator.line([takes.len()]);
    generator.line(takes);
    generator.line([piles.len()]);
    for pile in piles {
        generator.line([pile]);
    }
}

fn takes(Generator { rng, bounds, .. }: &mut Generator, mode: &str) -> BTreeSet<i64> {
    let (least, most) = bounds.range("s").into_inner();
    let (fewest, room) = (bounds.min("k"), bounds.max("k").min(most - least + 1));
    if fewest > room {
        fail("no valid input fits the bounds");
    }
    let count = match mode {
        "one" => fewest,
        "dense" | "wide" => room,
        "even" | "random" => rng.range(2..=4).clamp(fewest, room),
        other => fail(&format!("unknown mode: {other}")),
    };
    let small = least..=most.min(least + 3 * count);
    let evens: Vec<i64> = small.clone().filter(|take| take % 2 == 0).collect();
    let mut takes = BTreeSet::new();
    while (takes.len() as i64) < count {
        takes.insert(match mode {
            "one" => least + takes.len() as i64,
            "wide" if takes.is_empty() => most,
            "wide" => rng.any_magnitude(least..=most),
            "even" if takes.len() < evens.len() => *rng.pick(&evens),
            _ => rng.range(small.clone()),
        });
    }
    takes
}

fn piles(Generator { rng, bounds, .. }: &mut Generator, takes: &BTreeSet<i64>) -> Vec<i64> {
    let (least, most) = bounds.range("n").into_inner();
    let mut wins: Vec<bool> = Vec::new();
    for pile in 0..=most {
        wins.push(takes.range(..=pile).any(|take| !wins[(pile - take) as usize]));
    }
    let (winning, losing): (Vec<i64>, Vec<i64>) =
        (least..=most).partition(|&pile| wins[pile as usize]);
    let outcomes: Vec<Vec<i64>> =
        [winning, losing].into_iter().filter(|piles| !piles.is_empty()).collect();
    let mut piles = vec![most, least];
    piles.resize_with(bounds.max("t") as usize, || {
        let alike = rng.pick(&outcomes);
        *rng.pick(alike)
    });
    rng.shuffle(&mut piles);
    piles
}
