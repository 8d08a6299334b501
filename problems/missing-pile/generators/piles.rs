//! Piles and a nim-sum: `piles SIZE STYLE`, where SIZE is one of
//!
//! - `short`: a moderate number of short cases
//! - `many`: as many cases as the bounds allow, and as many piles
//! - `long`: as few and as long cases as the bounds allow
//!
//! and STYLE is `uniform`, `magnitudes` or `edges` (next to powers of two and to the bounds).

use std::ops::RangeInclusive;

use kit::{Generator, Rng, fail};

const SHORT_CASES: i64 = 1000;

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
    for count in counts {
        let Generator { rng, bounds, .. } = &mut generator;
        let mut piles: Vec<i64> =
            (0..count).map(|_| draw(rng, bounds.range("a"), &style)).collect();
        if rng.one_in(4) {
            piles[0] = *rng.pick(&piles);
        }
        // Losing positions and empty hidden piles would be rare by chance.
        let special = *rng.pick(&[0, 0, piles.iter().fold(0, |sum, pile| sum ^ pile)]);
        let nim_sum = if rng.one_in(2) && bounds.range("s").contains(&special) {
            special
        } else {
            draw(rng, bounds.range("s"), &style)
        };
        generator.line([count, nim_sum]);
        generator.line(piles);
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
