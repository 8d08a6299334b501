//! Lists of piles: `piles RULES MODE`, where RULES is `nim` or `misere` and MODE is one of
//!
//! - `edges`: well-known positions, then piles next to powers of two and to the bounds
//! - `small`: every position of up to four small piles
//! - `random`: a moderate number of cases, half of them losing
//! - `many`: as many cases as the bounds allow, half of them losing
//! - `long STYLE win|lose`: as few and as long cases as the bounds allow

use std::ops::RangeInclusive;

use kit::{Generator, Rng, fail};

const KNOWN_POSITIONS: [&[i64]; 10] = [
    &[3, 5, 7],
    &[7, 11, 13, 15],
    &[1, 2, 3],
    &[1, 1],
    &[1, 1, 1],
    &[1, 2],
    &[1, 1, 2],
    &[2, 2],
    &[4, 5, 2],
    &[0, 0, 0],
];
const STYLES: [&str; 8] =
    ["uniform", "magnitudes", "boundaries", "huge", "equal", "ones", "one-big", "two-big"];
const MOST_RANDOM_CASES: i64 = 2000;
const MOST_RANDOM_PILES: i64 = 20_000;

struct Maker<'a> {
    rng: &'a mut Rng,
    misere: bool,
    /// The numbers of cases that the bounds on `t`, `k` and `sum_k` allow together.
    cases: RangeInclusive<i64>,
    piles: RangeInclusive<i64>,
    total_piles: RangeInclusive<i64>,
    stones: RangeInclusive<i64>,
    boundaries: Vec<i64>,
}

fn main() {
    let mut generator = Generator::from_env();
    let misere = match generator.arg(0).as_str() {
        "nim" => false,
        "misere" => true,
        other => fail(&format!("unknown rules: {other}")),
    };
    let cases = match generator.arg(1).as_str() {
        "edges" => Maker::new(&mut generator, misere).edges(),
        "small" => Maker::new(&mut generator, misere).small(),
        "random" => Maker::new(&mut generator, misere).random(),
        "many" => Maker::new(&mut generator, misere).many(),
        "long" => {
            let (style, losing) = (generator.arg(2), generator.arg(3) == "lose");
            Maker::new(&mut generator, misere).long(&style, losing)
        }
        other => fail(&format!("unknown mode: {other}")),
    };
    generator.line([cases.len()]);
    for piles in cases {
        generator.line([piles.len()]);
        generator.line(piles);
    }
}

impl<'a> Maker<'a> {
    fn new(generator: &'a mut Generator, misere: bool) -> Self {
        let bounds = &generator.bounds;
        let fewest = bounds.min("t").max((bounds.min("sum_k") - 1) / bounds.max("k") + 1);
        let most = bounds.max("t").min(bounds.max("sum_k") / bounds.min("k"));
        if fewest > most || (misere && bounds.max("a") == 0) {
            fail("no valid input fits the bounds");
        }
        let stones = bounds.range("a");
        let mut boundaries: Vec<i64> = [1, 2, 3, 29, 30, 31, 32, 53, 59]
            .map(|exponent| 1 << exponent)
            .into_iter()
            .chain([*stones.start(), *stones.end()])
            .flat_map(|middle| middle - 1..=middle + 1)
            .filter(|size| stones.contains(size))
            .collect();
        boundaries.sort_unstable();
        boundaries.dedup();
        Self {
            rng: &mut generator.rng,
            misere,
            cases: fewest..=most,
            piles: bounds.range("k"),
            total_piles: bounds.range("sum_k"),
            stones,
            boundaries,
        }
    }

    fn edges(&mut self) -> Vec<Vec<i64>> {
        let mut positions = KNOWN_POSITIONS.map(<[i64]>::to_vec).to_vec();
        for (index, &first) in self.boundaries.iter().enumerate().rev() {
            positions.push(vec![first]);
            for &second in &self.boundaries[..=index] {
                positions.extend([vec![second, first], vec![first, first ^ second, second]]);
            }
        }
        self.fit(positions)
    }

    fn small(&mut self) -> Vec<Vec<i64>> {
        let least = *self.stones.start();
        let position = |count: i64, code: i64| {
            (0..count).map(|digit| least + (code >> (2 * digit)) % 4).collect()
        };
        let all_of = |count: i64| (0..1 << (2 * count)).map(move |code| position(count, code));
        self.fit((1..=4).flat_map(all_of).collect())
    }

    fn random(&mut self) -> Vec<Vec<i64>> {
        let most = MOST_RANDOM_CASES.clamp(*self.cases.start(), *self.cases.end());
        let cases = self.rng.range((most / 2).max(*self.cases.start())..=most);
        let (low, high) = self.totals(cases).into_inner();
        let total = self.rng.range(low..=MOST_RANDOM_PILES.clamp(low, high));
        self.mixed(cases, total)
    }

    fn many(&mut self) -> Vec<Vec<i64>> {
        let cases = *self.cases.end();
        self.mixed(cases, *self.totals(cases).end())
    }

    fn long(&mut self, style: &str, losing: bool) -> Vec<Vec<i64>> {
        let cases = *self.cases.start();
        let counts = self.counts(cases, *self.totals(cases).end());
        counts.into_iter().map(|count| self.position(count, style, losing)).collect()
    }

    /// The numbers of piles that this many cases can hold in all.
    fn totals(&self, cases: i64) -> RangeInclusive<i64> {
        let low = (cases * self.piles.start()).max(*self.total_piles.start());
        low..=(cases * self.piles.end()).min(*self.total_piles.end())
    }

    fn counts(&mut self, cases: i64, total: i64) -> Vec<i64> {
        self.rng.partition(total, cases as usize, self.piles.clone())
    }

    fn mixed(&mut self, cases: i64, total: i64) -> Vec<Vec<i64>> {
        let mut positions = Vec::new();
        for count in self.counts(cases, total) {
            let (style, losing) = (*self.rng.pick(&STYLES), self.rng.one_in(2));
            positions.push(self.position(count, style, losing));
        }
        positions
    }

    /// Keeps the positions that the bounds allow. If too few remain, gives a random test instead.
    fn fit(&mut self, positions: Vec<Vec<i64>>) -> Vec<Vec<i64>> {
        let mut kept = Vec::new();
        let mut total = 0;
        for piles in positions {
            let count = piles.len() as i64;
            let has_room =
                (kept.len() as i64) < *self.cases.end() && total + count <= *self.total_piles.end();
            if has_room && self.piles.contains(&count) && self.allows(&piles) {
                total += count;
                kept.push(piles);
            }
        }
        let enough = self.cases.contains(&(kept.len() as i64)) && self.total_piles.contains(&total);
        if enough { kept } else { self.random() }
    }

    fn allows(&self, piles: &[i64]) -> bool {
        piles.iter().all(|pile| self.stones.contains(pile))
            && !(self.misere && piles.iter().all(|&pile| pile == 0))
    }

    /// A position with the wanted outcome, unless narrow bounds make that hard to reach.
    fn position(&mut self, count: i64, style: &str, losing: bool) -> Vec<i64> {
        let mut piles = self.draw(count as usize, style);
        if !self.allows(&piles) {
            piles[0] = *self.stones.end();
        }
        if losing && let Some((index, left)) = self.winning_move(&piles) {
            self.resize(&mut piles, index, left);
        } else if !losing && self.winning_move(&piles).is_none() {
            // One flipped bit gives a win that is easy to miss.
            let index = self.rng.index(piles.len());
            let bit = self.rng.range(0..=i64::from(piles[index].max(1).ilog2()));
            let flipped = piles[index] ^ (1 << bit);
            self.resize(&mut piles, index, flipped);
        }
        piles
    }

    /// Changes one pile, if the position stays valid.
    fn resize(&self, piles: &mut [i64], index: usize, size: i64) {
        let before = std::mem::replace(&mut piles[index], size);
        if !self.allows(piles) {
            piles[index] = before;
        }
    }

    fn draw(&mut self, count: usize, style: &str) -> Vec<i64> {
        let (least, most) = (*self.stones.start(), *self.stones.end());
        let shared = self.rng.range(least..=most);
        let mut piles: Vec<i64> = (0..count)
            .map(|_| match style {
                "uniform" => self.rng.range(least..=most),
                "magnitudes" => self.rng.any_magnitude(least..=most),
                "boundaries" => *self.rng.pick(&self.boundaries),
                "huge" => self.rng.range(least.max(most - most / 8)..=most),
                "equal" => shared,
                "ones" | "one-big" | "two-big" => self.rng.range(0..=1).clamp(least, most),
                other => fail(&format!("unknown style: {other}")),
            })
            .collect();
        match style {
            // An odd number of huge piles, each of which has a winning move.
            "huge" if count.is_multiple_of(2) => piles[self.rng.index(count)] = least,
            "one-big" => piles[self.rng.index(count)] = shared,
            "two-big" => (piles[self.rng.index(count)], piles[count - 1]) = (shared, shared),
            _ => {}
        }
        piles
    }

    /// A pile's index and the stones to leave in it.
    fn winning_move(&self, piles: &[i64]) -> Option<(usize, i64)> {
        let nim_sum = piles.iter().fold(0, |sum, pile| sum ^ pile);
        let big_piles = piles.iter().filter(|&&pile| pile > 1).count();
        piles.iter().enumerate().find_map(|(index, &pile)| {
            let endgame = self.misere && big_piles == usize::from(pile > 1);
            let left = pile ^ nim_sum ^ i64::from(endgame);
            (left < pile).then_some((index, left))
        })
    }
}
