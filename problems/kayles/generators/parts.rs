//! Positions of a game whose moves split a part in two: `parts GAME MODE`, where GAME is `kayles`,
//! `dawson` or `grundy` and MODE is one of
//!
//! - `edges`: lone parts of every small size, and next to powers of two and to the bounds
//! - `random`: a moderate number of cases, about half of them losing
//! - `many`: as many cases as the bounds allow, about half of them losing
//! - `long`: as few and as long cases as the bounds allow

use std::ops::RangeInclusive;

use kit::{Generator, Rng, fail};

const LARGEST_TABULATED: i64 = 3000;
/// A multiple of the periods of Kayles and of Dawson's chess.
const COMMON_PERIOD: i64 = 12 * 34;
const MOST_RANDOM_CASES: i64 = 500;
const TRIES_TO_LOSE: usize = 200;

fn main() {
    let mut test = Generator::from_env();
    let table = tabulate(&test.arg(0), test.bounds.max("a").min(LARGEST_TABULATED) as usize);
    let (counts, sizes) = (test.bounds.range("k"), test.bounds.range("a"));
    let (least_total, most_total) = test.bounds.range("sum_k").into_inner();
    let fewest = test.bounds.min("t").max((least_total - 1) / counts.end() + 1);
    let most = test.bounds.max("t").min(most_total / counts.start());
    if fewest > most {
        fail("no valid input fits the bounds");
    }
    let landmarks = landmarks(&sizes);
    let mode = test.arg(1);
    let (cases, parts_per_case) = match mode.as_str() {
        "edges" => (landmarks.len() as i64, 1),
        "random" => (MOST_RANDOM_CASES, 3),
        "many" => (most, *counts.end()),
        "long" => (fewest, *counts.end()),
        other => fail(&format!("unknown mode: {other}")),
    };
    let cases = cases.clamp(fewest, most);
    let total = cases * parts_per_case.clamp(*counts.start(), *counts.end());
    let total = total.clamp(least_total, most_total);
    let mut landmarks = landmarks.into_iter().cycle();
    test.line([cases]);
    for count in test.rng.partition(total, cases as usize, counts) {
        let parts = match mode.as_str() {
            "edges" => landmarks.by_ref().take(count as usize).collect(),
            _ => position(&mut test.rng, count as usize, &sizes, &table),
        };
        test.line([count].into_iter().chain(parts));
    }
}

/// The two bounds come first, so that a short test keeps them.
fn landmarks(sizes: &RangeInclusive<i64>) -> Vec<i64> {
    let (least, most) = (*sizes.start(), *sizes.end());
    let centres = [1 << 31, 1 << 32, 1 << 53, 1 << 59, most];
    let mut values: Vec<i64> = (least..=least + LARGEST_TABULATED).collect();
    values.extend(centres.iter().flat_map(|centre| centre - 40..=centre + 40));
    values.retain(|value| sizes.contains(value));
    values.sort_unstable_by_key(|&value| (value != most, value));
    values.dedup();
    values
}

fn position(rng: &mut Rng, count: usize, sizes: &RangeInclusive<i64>, table: &[usize]) -> Vec<i64> {
    let draw = |rng: &mut Rng| match rng.one_in(3) {
        true => rng.any_magnitude(sizes.clone()),
        false => rng.range(sizes.clone()),
    };
    let mut parts: Vec<i64> = (0..count).map(|_| draw(rng)).collect();
    if count > 1 && rng.one_in(2) {
        let mut nim_sum = parts.iter().fold(0, |sum, &size| sum ^ grundy(table, size));
        for _ in 0..TRIES_TO_LOSE {
            if nim_sum == 0 {
                break;
            }
            let (index, size) = (rng.index(count), draw(rng));
            nim_sum ^= grundy(table, parts[index]) ^ grundy(table, size);
            parts[index] = size;
        }
    }
    parts
}

/// Beyond the table this holds only for the two periodic games.
fn grundy(table: &[usize], size: i64) -> usize {
    let index = if size <= LARGEST_TABULATED { size } else { COMMON_PERIOD + size % COMMON_PERIOD };
    table[index as usize]
}

fn tabulate(game: &str, largest: usize) -> Vec<usize> {
    let mut table = vec![0];
    for n in 1..=largest {
        let mut reached = vec![false; 2 * n + 2];
        for place in 0..n {
            let after = n - place - 1;
            let mut reach = |left: usize, right: usize| reached[table[left] ^ table[right]] = true;
            match game {
                "kayles" => (0..=after.min(1)).for_each(|extra| reach(place, after - extra)),
                "dawson" => reach(place.saturating_sub(1), after.saturating_sub(1)),
                "grundy" if place + 1 < after => reach(place + 1, after),
                "grundy" => {}
                other => fail(&format!("unknown game: {other}")),
            }
        }
        table.push(reached.iter().take_while(|&&is_reached| is_reached).count());
    }
    table
}
