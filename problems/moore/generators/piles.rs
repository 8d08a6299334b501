//! Games of Moore's Nim: `piles MODE`, where MODE is one of
//!
//! - `edges`: short cases, with piles next to powers of two and to the bounds, and extreme limits
//! - `random`: a few cases of middling length, half of them losing
//! - `many`: as many cases as the bounds allow, half of them losing
//! - `long win|lose`: as few and as long cases as the bounds allow

use std::ops::RangeInclusive;

use kit::{Generator, Rng, fail};

fn main() {
    let mut test = Generator::from_env();
    let (counts, stones) = (test.bounds.range("k"), test.bounds.range("a"));
    let (least_limit, most_limit) = test.bounds.range("m").into_inner();
    let (least_total, most_total) = test.bounds.range("sum_k").into_inner();
    let fewest = test.bounds.min("t").max((least_total - 1) / counts.end() + 1);
    let most = test.bounds.max("t").min(most_total / counts.start());
    if fewest > most {
        fail("no valid input fits the bounds");
    }
    let mode = test.arg(0);
    let (cases, piles_per_case) = match mode.as_str() {
        "edges" => (500, 3),
        "random" => (50, *counts.end()),
        "many" => (most, *counts.end()),
        "long" => (fewest, *counts.end()),
        other => fail(&format!("unknown mode: {other}")),
    };
    let cases = cases.clamp(fewest, most);
    let total = cases * piles_per_case.clamp(*counts.start(), *counts.end());
    let total = total.clamp(least_total, most_total);
    let landmarks = landmarks(&stones);
    test.line([cases]);
    for count in test.rng.partition(total, cases as usize, counts) {
        let losing = if mode == "long" { test.arg(1) == "lose" } else { test.rng.one_in(2) };
        let rng = &mut test.rng;
        // A limit near the number of piles leaves few losing positions, so most limits are lower.
        let limit = match mode.as_str() {
            "edges" => *rng.pick(&[least_limit, 2, count - 1, count, most_limit]),
            _ => rng.range(1..=(count / 3).max(2)),
        };
        let limit = limit.clamp(least_limit, most_limit);
        let any_magnitude = mode != "long" && rng.one_in(4);
        let mut piles: Vec<i64> = (0..count)
            .map(|_| match mode.as_str() {
                "edges" => *rng.pick(&landmarks),
                _ if any_magnitude => rng.any_magnitude(stones.clone()),
                _ => rng.range(stones.clone()),
            })
            .collect();
        if losing {
            make_losing(rng, &mut piles, limit);
        } else if mode != "long" && rng.one_in(2) {
            // One flipped bit gives a win that is easy to miss.
            make_losing(rng, &mut piles, limit);
            let bit = rng.range(0..=i64::from(stones.end().max(&1).ilog2()));
            piles[rng.index(count as usize)] ^= 1 << bit;
        }
        test.line([count, limit]);
        test.line(piles.into_iter().map(|pile| pile.clamp(*stones.start(), *stones.end())));
    }
}

fn landmarks(stones: &RangeInclusive<i64>) -> Vec<i64> {
    [*stones.start(), 1 << 31, 1 << 32, 1 << 53, 1 << 59, *stones.end()]
        .into_iter()
        .flat_map(|centre| centre - 1..=centre + 1)
        .filter(|size| stones.contains(size))
        .collect()
}

/// Clears bits until each column holds a multiple of `limit + 1` ones.
fn make_losing(rng: &mut Rng, piles: &mut [i64], limit: i64) {
    for bit in (0..63).map(|place| 1 << place) {
        let mut holders: Vec<usize> = (0..piles.len()).filter(|&i| piles[i] & bit != 0).collect();
        rng.shuffle(&mut holders);
        for &index in &holders[..holders.len() % (limit as usize + 1)] {
            piles[index] ^= bit;
        }
    }
}
