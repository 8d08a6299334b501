//! `lists COUNT SHAPE`: `one`, `some` or `many` lists, each `mixed`, `whole`, `gap`, `equal` or
//! `colliding`.

use kit::{Generator, Rng, fail};

/// The buckets of libstdc++'s hash table: as it grows to 2 * 10^5 values, and after it has reserved
/// room for that many, or for twice as many.
const BUCKET_COUNTS: [i64; 3] = [172_933, 202_409, 410_857];

fn main() {
    let mut test = Generator::from_env();
    let shape = test.arg(1);
    let (least, greatest) = test.bounds.range("a").into_inner();
    let lengths = lengths(&mut test);
    test.line([lengths.len()]);
    for n in lengths {
        let mut list = list(&mut test.rng, &shape, n, greatest);
        test.rng.shuffle(&mut list);
        test.line([n]);
        test.line(list.into_iter().map(|value| value.clamp(least, greatest)));
    }
}

fn lengths(test: &mut Generator) -> Vec<i64> {
    let (shortest, longest) = test.bounds.range("n").into_inner();
    let budget = test.bounds.max("sum_n");
    let needed = (test.bounds.min("sum_n") + longest - 1) / longest.max(1);
    let fewest = test.bounds.min("t").max(needed);
    let most = test.bounds.max("t").min(budget.checked_div(shortest).unwrap_or(i64::MAX));
    let count = match test.arg(0).as_str() {
        "one" => fewest,
        "some" => most.isqrt().max(fewest),
        "many" => most,
        other => fail(&format!("unknown count {other}")),
    };
    test.rng.partition(budget.min(count * longest), count as usize, shortest..=longest)
}

fn list(rng: &mut Rng, shape: &str, n: i64, greatest: i64) -> Vec<i64> {
    match shape {
        "whole" => (0..n).collect(),
        "gap" => {
            // A late gap keeps a quadratic search busy.
            let mex = rng.range(n - n / 10..=n);
            with_mex(rng, n, (mex - 1).max(0), greatest)
        }
        "mixed" => {
            let mex = if rng.one_in(2) { 0 } else { rng.range(n.min(1)..=n) };
            with_mex(rng, n, mex, greatest)
        }
        "equal" => vec![*rng.pick(&[0, 0, 1, greatest]); n as usize],
        "colliding" => (0..n).map(|i| i * rng.pick(&BUCKET_COUNTS)).collect(),
        other => fail(&format!("unknown shape {other}")),
    }
}

fn with_mex(rng: &mut Rng, n: i64, mex: i64, greatest: i64) -> Vec<i64> {
    (0..mex).chain((mex..n).map(|_| decoy(rng, mex, greatest))).collect()
}

/// Any value but `mex`.
fn decoy(rng: &mut Rng, mex: i64, greatest: i64) -> i64 {
    let power = 1 << rng.pick(&[31, 32, 53, 59]);
    let value = match rng.index(7) {
        0 | 1 => rng.range(0..=mex),
        2 => mex + rng.range(1..=3),
        3 => greatest,
        4 => power + rng.range(-1..=1),
        // Cut to 32 bits, this can fill the gap.
        5 => power + mex,
        _ => rng.any_magnitude(0..=greatest),
    };
    let value = if value > greatest { rng.range(0..=greatest) } else { value };
    if value == mex { mex + 1 } else { value }
}
