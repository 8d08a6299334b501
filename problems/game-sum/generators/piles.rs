//! Sums of games, about half of them losing: `piles SIZE STYLE`, where SIZE is one of
//!
//! - `short`: a moderate number of short cases
//! - `many`: as many cases as the bounds allow, and as many piles
//! - `long`: as few and as long cases as the bounds allow
//!
//! and STYLE is `uniform`, `magnitudes` or `edges` (next to powers of two and to the bounds).

use std::ops::RangeInclusive;

use kit::{Bounds, Generator, Rng, fail};

const SHORT_CASES: i64 = 1000;
const RULES: [&str; 4] = ["NIM", "BACHET", "POWERS", "HALF"];
const ATTEMPTS: usize = 20;

struct Pile {
    rule: &'static str,
    stones: i64,
    /// Matters to `BACHET` alone.
    limit: i64,
}

impl Pile {
    fn random(rng: &mut Rng, bounds: &Bounds, style: &str) -> Self {
        let rule = RULES[rng.range(bounds.range("_rule")) as usize - 1];
        let stones = draw(rng, bounds.range("a"), style);
        let limit_style = *rng.pick(&[style, "magnitudes"]);
        Self { rule, stones, limit: draw(rng, bounds.range("b"), limit_style) }
    }

    fn grundy(&self) -> i64 {
        match self.rule {
            "NIM" => self.stones,
            "BACHET" => self.stones % (self.limit + 1),
            "POWERS" => self.stones % 3,
            _ => self.stones >> (self.stones.trailing_ones() + 1),
        }
    }

    /// A size near the present one that has this Grundy number, if the rule has any.
    fn size_for(&self, value: i64) -> i64 {
        match self.rule {
            "HALF" => {
                let mut stones = 2 * value;
                while 2 * stones < self.stones {
                    stones = 2 * stones + 1;
                }
                stones
            }
            _ => self.stones - self.grundy() + value,
        }
    }
}

fn main() {
    let mut generator = Generator::from_env();
    let (cases, total) = match generator.arg(0).as_str() {
        "short" => {
            let cases = generator.bounds.max("t").min(SHORT_CASES);
            (cases, cases * (1 + generator.bounds.max("k").min(5)) / 2)
        }
        "many" => (i64::MAX, i64::MAX),
        "long" => (1, i64::MAX),
        other => fail(&format!("unknown size: {other}")),
    };
    let style = generator.arg(1);
    let counts = counts(&mut generator, cases, total);
    generator.line([counts.len()]);
    for (case, count) in counts.into_iter().enumerate() {
        let Generator { rng, bounds, .. } = &mut generator;
        let mut piles: Vec<Pile> = (0..count).map(|_| Pile::random(rng, bounds, &style)).collect();
        if case > 0 && rng.range(1..=3) > 1 {
            // Nim-sum 0, or now and then a small one, which any of the rules may have to cancel.
            let nim_sum = if rng.one_in(4) { rng.range(1..=3) } else { 0 };
            steer(rng, bounds, &mut piles, nim_sum);
        }
        generator.line([count]);
        for Pile { rule, stones, limit } in piles {
            let limit = (rule == "BACHET").then(|| limit.to_string());
            generator.line([rule.to_owned(), stones.to_string()].into_iter().chain(limit));
        }
    }
}

/// Resizes one pile to reach the wanted nim-sum, unless the rules and bounds make that hard.
fn steer(rng: &mut Rng, bounds: &Bounds, piles: &mut [Pile], wanted: i64) {
    let change = piles.iter().fold(wanted, |sum, pile| sum ^ pile.grundy());
    for _ in 0..ATTEMPTS {
        let pile = &mut piles[rng.index(piles.len())];
        let value = pile.grundy() ^ change;
        let resized = Pile { stones: pile.size_for(value), ..*pile };
        if bounds.range("a").contains(&resized.stones) && resized.grundy() == value {
            *pile = resized;
            return;
        }
    }
}

/// The number of piles in each case, as near to `cases` cases and `total` piles as the bounds allow.
fn counts(Generator { rng, bounds, .. }: &mut Generator, cases: i64, total: i64) -> Vec<i64> {
    let fewest = bounds.min("t").max((bounds.min("sum_k") - 1) / bounds.max("k") + 1);
    let most = bounds.max("t").min(bounds.max("sum_k") / bounds.min("k"));
    if fewest > most {
        fail("no valid input fits the bounds");
    }
    let cases = cases.clamp(fewest, most);
    let low = bounds.min("sum_k").max(cases * bounds.min("k"));
    let high = bounds.max("sum_k").min(cases * bounds.max("k"));
    rng.partition(total.clamp(low, high), cases as usize, bounds.range("k"))
}

fn draw(rng: &mut Rng, range: RangeInclusive<i64>, style: &str) -> i64 {
    let (least, most) = (*range.start(), *range.end());
    match style {
        "uniform" => rng.range(range),
        "magnitudes" => rng.any_magnitude(range),
        "edges" => {
            let middle = *rng.pick(&[least, most, 2, 1 << 31, 1 << 32, 1 << 53, 1 << 59]);
            (middle.min(most) + rng.range(-1..=1)).clamp(least, most)
        }
        other => fail(&format!("unknown style: {other}")),
    }
}
