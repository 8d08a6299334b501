//! Usage: `stairs VALUES CASES OUTCOME`, then anything to vary the seed.
//!
//! - VALUES: `uniform`, `magnitudes`, `edges`, `sparse` or `equal`
//! - CASES: `one`, `few`, `many` or `most`
//! - OUTCOME: `win`, `lose`, `close` (one bit away from losing) or `mixed`
//!
//! The outcome is an aim: narrow bounds may leave no way to reach it.

use std::ops::RangeInclusive;

use kit::{Generator, Rng, fail};

type Range = RangeInclusive<i64>;

/// The number of steps in each case; together they come as near to `sum_n` as they can.
fn lengths(generator: &mut Generator) -> Vec<i64> {
    let bounds = &generator.bounds;
    let most = bounds.max("t").min(bounds.max("sum_n") / bounds.min("n"));
    let fewest = bounds.min("t").max((bounds.min("sum_n") - 1) / bounds.max("n") + 1);
    let wanted = match generator.arg(1).as_str() {
        "one" => 1,
        "few" => 20,
        "many" => most * 3 / 10,
        "most" => most,
        other => fail(&format!("unknown number of cases: {other}")),
    };
    let cases = wanted.max(fewest).min(most);
    let total = bounds.max("sum_n").min(cases * bounds.max("n"));
    generator.rng.partition(total, cases as usize, bounds.range("n"))
}

fn edge_values(range: &Range) -> Vec<i64> {
    let centres = [*range.start(), *range.end(), 1 << 31, 1 << 32, 1 << 53, 1 << 59];
    let neighbours = centres.into_iter().flat_map(|centre| centre - 1..=centre + 1);
    neighbours.filter(|value| range.contains(value)).collect()
}

fn values(rng: &mut Rng, style: &str, n: i64, range: &Range) -> Vec<i64> {
    let edges = edge_values(range);
    let value = |_| match style {
        "uniform" => rng.range(range.clone()),
        "magnitudes" => rng.any_magnitude(range.clone()),
        "edges" => *rng.pick(&edges),
        "sparse" if rng.one_in(1 + n as usize / 10) => rng.range(range.clone()),
        "sparse" => *range.start(),
        "equal" => *range.end(),
        other => fail(&format!("unknown values: {other}")),
    };
    (0..n).map(value).collect()
}

fn nim_sum(coins: &[i64]) -> i64 {
    coins.iter().skip(1).step_by(2).fold(0, |sum, count| sum ^ count)
}

/// Changes one odd step so that the nim-sum becomes `target`, if the range allows.
fn steer(rng: &mut Rng, coins: &mut [i64], target: i64, range: &Range) {
    let change = nim_sum(coins) ^ target;
    let fits = |&step: &usize| range.contains(&(coins[step] ^ change));
    let steps: Vec<usize> = (1..coins.len()).step_by(2).filter(fits).collect();
    if !steps.is_empty() {
        coins[*rng.pick(&steps)] ^= change;
    }
}

fn main() {
    let mut generator = Generator::from_env();
    let (style, aim) = (generator.arg(0), generator.arg(2));
    let range = generator.bounds.range("a");
    let lengths = lengths(&mut generator);
    generator.line([lengths.len()]);
    for n in lengths {
        let rng = &mut generator.rng;
        let mut coins = values(rng, &style, n, &range);
        let outcome = match aim.as_str() {
            "mixed" => *rng.pick(&["lose", "lose", "close", "win", "win"]),
            fixed => fixed,
        };
        let one_bit = 1 << rng.range(0..=i64::from(range.end().max(&1).ilog2()));
        match outcome {
            "lose" => steer(rng, &mut coins, 0, &range),
            "win" if nim_sum(&coins) != 0 => {}
            "win" | "close" => steer(rng, &mut coins, one_bit, &range),
            other => fail(&format!("unknown outcome: {other}")),
        }
        generator.line([n]);
        generator.line(coins);
    }
}
