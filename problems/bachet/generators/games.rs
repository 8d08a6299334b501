//! `games MODE`, where the mode is `largest`, `edges`, `random` or `period`.

use std::ops::RangeInclusive;

use kit::{Generator, fail};

type Game = [i64; 2];

fn main() {
    let mut test = Generator::from_env();
    let (fewest, most) = test.bounds.range("t").into_inner();
    let games: Vec<Game> = match test.arg(0).as_str() {
        "largest" => vec![[test.bounds.max("n"), test.bounds.max("k")]; fewest as usize],
        "edges" => {
            let edges = edges(&mut test);
            let count = (edges.len() as i64).clamp(fewest, most);
            edges.into_iter().cycle().take(count as usize).collect()
        }
        "random" => (0..most).map(|_| random(&mut test)).collect(),
        "period" => (0..most).map(|_| beside_a_zero(&mut test)).collect(),
        other => fail(&format!("unknown mode {other}")),
    };
    test.line([games.len()]);
    for game in games {
        test.line(game);
    }
}

/// Every pair of landmarks, the corners first so that a short test keeps them.
fn edges(test: &mut Generator) -> Vec<Game> {
    let (piles, limits) = (test.bounds.range("n"), test.bounds.range("k"));
    let is_end =
        |value, range: &RangeInclusive<i64>| [range.start(), range.end()].contains(&&value);
    let mut games = Vec::new();
    for n in landmarks(&piles) {
        games.extend(landmarks(&limits).into_iter().map(|k| [n, k]));
    }
    test.rng.shuffle(&mut games);
    games.sort_by_key(|&[n, k]| !(is_end(n, &piles) && is_end(k, &limits)));
    games
}

fn landmarks(range: &RangeInclusive<i64>) -> Vec<i64> {
    let centres = [*range.start(), 1 << 31, 1 << 32, 1 << 53, 1 << 59, *range.end()];
    let mut values: Vec<i64> = centres.iter().flat_map(|centre| centre - 2..=centre + 2).collect();
    values.retain(|value| range.contains(value));
    values.sort_unstable();
    values.dedup();
    values
}

/// Half of these games are rounded down to a losing pile.
fn random(test: &mut Generator) -> Game {
    let piles = test.bounds.range("n");
    let k = test.rng.any_magnitude(test.bounds.range("k"));
    let n = if test.rng.one_in(4) { test.rng.any_magnitude(piles) } else { test.rng.range(piles) };
    let n = if test.rng.one_in(2) { n - n % (k + 1) } else { n };
    [n.max(test.bounds.min("n")), k]
}

/// A losing pile, or one pebble away from one.
fn beside_a_zero(test: &mut Generator) -> Game {
    let [n, k] = random(test);
    let n = n - n % (k + 1) + test.rng.pick(&[-1, 0, 0, 1]);
    [n.clamp(test.bounds.min("n"), test.bounds.max("n")), k]
}
