//! `piles COUNT SHAPE`: `one`, `some` or `many` piles, or as many `long` ones as fit, each `random`
//! or among the `edges`.

use kit::{Generator, Rng, fail};

fn main() {
    let mut test = Generator::from_env();
    let shape = test.arg(1);
    let landmarks = beside_powers_of_two();
    let lengths = lengths(&mut test);
    test.line([lengths.len()]);
    for length in lengths {
        let pile = match shape.as_str() {
            "random" => random(&mut test.rng, length as usize),
            "edges" => edge(&mut test.rng, length as usize, &landmarks),
            other => fail(&format!("unknown shape {other}")),
        };
        test.line([pile]);
    }
}

fn lengths(test: &mut Generator) -> Vec<i64> {
    let (shortest, longest) = test.bounds.range("d").into_inner();
    let budget = test.bounds.max("sum_d");
    let fewest = test.bounds.min("t").max((test.bounds.min("sum_d") + longest - 1) / longest);
    let most = test.bounds.max("t").min(budget / shortest);
    let count = match test.arg(0).as_str() {
        "one" => fewest,
        "some" => most.isqrt().max(fewest),
        "many" => most,
        "long" => (budget / longest).clamp(fewest, most),
        other => fail(&format!("unknown count {other}")),
    };
    test.rng.partition(budget.min(count * longest), count as usize, shortest..=longest)
}

/// Half of these piles are losing.
fn random(rng: &mut Rng, length: usize) -> String {
    let mut digits: Vec<i64> =
        (1..length).map(|place| rng.range(i64::from(place == 1)..=9)).collect();
    let sum: i64 = digits.iter().sum();
    let remainder = *rng.pick(&[0, 0, 1, 2]);
    let endings: Vec<i64> = (0..=9).filter(|last| (sum + last) % 3 == remainder).collect();
    digits.push(*rng.pick(&endings));
    digits.into_iter().map(|digit| char::from(b'0' + digit as u8)).collect()
}

fn edge(rng: &mut Rng, length: usize, landmarks: &[Vec<String>]) -> String {
    match (rng.index(6), landmarks.get(length)) {
        (0 | 1, _) => "9".repeat(length),
        (2, _) => format!("1{}", "0".repeat(length - 1)),
        (_, Some(piles)) => rng.pick(piles).clone(),
        (_, None) => rng.range(1..=9).to_string().repeat(length),
    }
}

/// The neighbours of the powers of two up to 2^127, indexed by their number of digits.
fn beside_powers_of_two() -> Vec<Vec<String>> {
    let mut by_length = vec![Vec::new(); u128::MAX.to_string().len() + 1];
    for power in (0..u128::BITS).map(|exponent| 1u128 << exponent) {
        for pile in [power - 1, power, power + 1].map(|pile| pile.to_string()) {
            by_length[pile.len()].push(pile);
        }
    }
    by_length
}
