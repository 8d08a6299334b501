//! Two piles: `pairs MODE`, where MODE is one of
//!
//! - `largest`: as few cases as the bounds allow, with the largest piles
//! - `small`: every position of small piles
//! - `edges`: piles, and differences of piles, next to powers of two and to the bounds
//! - `fibonacci`: differences next to Fibonacci numbers, where a rounded golden ratio fails first
//! - `random`: as many cases as the bounds allow, about half of them losing

use std::iter::successors;

use kit::{Generator, fail};

type Pair = [i64; 2];

fn main() {
    let mut test = Generator::from_env();
    let (fewest, most) = test.bounds.range("t").into_inner();
    let (first, second) = (test.bounds.range("a"), test.bounds.range("b"));
    let largest = [*first.end(), *second.end()];
    let mut pairs = match test.arg(0).as_str() {
        "largest" => vec![largest],
        "small" => (0..100).flat_map(|a| (0..100).map(move |b| [a, b])).collect(),
        "edges" => edges([*first.start(), *second.start()], largest),
        "fibonacci" => fibonacci(),
        "random" => (0..most).map(|_| random(&mut test)).collect(),
        other => fail(&format!("unknown mode: {other}")),
    };
    pairs.retain(|[a, b]| first.contains(a) && second.contains(b));
    pairs.truncate(most as usize);
    pairs.resize(pairs.len().max(fewest as usize), largest);
    test.line([pairs.len()]);
    for pair in pairs {
        test.line(pair);
    }
}

fn losing_pair(difference: i64) -> Pair {
    let smaller = (difference + (5 * i128::from(difference).pow(2)).isqrt() as i64) / 2;
    [smaller, smaller + difference]
}

/// The difference of the last losing pair whose piles are about `size` at most.
fn difference_near(size: i64) -> i64 {
    2 * size - losing_pair(size)[0] - 1
}

/// A losing pair and its neighbours, in both orders.
fn around(difference: i64) -> [Pair; 8] {
    let [a, b] = losing_pair(difference);
    [[a, b], [b, a], [a + 1, b + 1], [b - 1, a - 1], [a, b + 1], [b, a + 1], [a - 1, b], [2 * b, b]]
}

/// The corners come first, so that a short test keeps them.
fn edges(least: Pair, most: Pair) -> Vec<Pair> {
    let mut pairs = vec![least, most, [least[0], most[1]], [most[0], least[1]]];
    let centres = [1, 1 << 31, 1 << 32, 1 << 53, 1 << 59, most[0].min(most[1])];
    let sizes: Vec<i64> = centres.iter().flat_map(|centre| centre - 1..=centre + 1).collect();
    for &size in sizes.iter().filter(|&&size| size >= 0) {
        pairs.extend(sizes.iter().map(|&other| [size, other]));
        pairs.extend(around(size));
        pairs.extend(around(difference_near(size).max(0)));
    }
    pairs
}

fn fibonacci() -> Vec<Pair> {
    successors(Some((1_i64, 2_i64)), |&(last, next)| Some((next, last + next)))
        .map(|(number, _)| number)
        .take_while(|&number| number < 1 << 59)
        .flat_map(|number| number - 1..=number + 1)
        .flat_map(around)
        .collect()
}

fn random(test: &mut Generator) -> Pair {
    let (first, second) = (test.bounds.range("a"), test.bounds.range("b"));
    let differences = 0..=difference_near(*first.end().min(second.end())).max(0);
    let difference = match test.rng.one_in(4) {
        true => test.rng.any_magnitude(differences),
        false => test.rng.range(differences),
    };
    let near = around(difference);
    let [a, b] = match test.rng.index(5) {
        0 | 1 => near[test.rng.index(2)],
        2 | 3 => *test.rng.pick(&near),
        _ => [test.rng.range(first.clone()), test.rng.range(second.clone())],
    };
    [a.clamp(*first.start(), *first.end()), b.clamp(*second.start(), *second.end())]
}
