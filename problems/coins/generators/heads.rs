//! The places of the heads: `heads MODE`, where MODE is one of
//!
//! - `small`: every row of up to eight coins
//! - `edges`: one or two heads next to powers of two and to the bounds, then solid runs of heads
//! - `many`: as many cases as the bounds allow, about half of them losing
//! - `long win|lose`: as few and as long cases as the bounds allow

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use kit::{Generator, Rng, fail};

type Heads = BTreeSet<i64>;

/// For each head.
const REPAIR_ATTEMPTS: usize = 200;

struct Maker<'a> {
    rng: &'a mut Rng,
    /// The numbers of cases that all the bounds allow together.
    cases: RangeInclusive<i64>,
    heads: RangeInclusive<i64>,
    total_heads: RangeInclusive<i64>,
    places: RangeInclusive<i64>,
}

fn main() {
    let mut generator = Generator::from_env();
    let cases = match generator.arg(0).as_str() {
        "small" => Maker::new(&mut generator).small(),
        "edges" => Maker::new(&mut generator).edges(),
        "many" => Maker::new(&mut generator).many(),
        "long" => {
            let losing = generator.arg(1) == "lose";
            Maker::new(&mut generator).long(losing)
        }
        other => fail(&format!("unknown mode: {other}")),
    };
    generator.line([cases.len()]);
    for heads in cases {
        generator.line([heads.len()]);
        generator.line(heads);
    }
}

fn grundy(place: i64) -> i64 {
    place & -place
}

impl<'a> Maker<'a> {
    fn new(generator: &'a mut Generator) -> Self {
        let bounds = &generator.bounds;
        let longest = bounds.max("k").min(bounds.max("p") - bounds.min("p") + 1);
        let fewest = bounds.min("t").max((bounds.min("sum_k") - 1) / longest + 1);
        let most = bounds.max("t").min(bounds.max("sum_k") / bounds.min("k"));
        if fewest > most || bounds.min("k") > longest {
            fail("no valid input fits the bounds");
        }
        Self {
            rng: &mut generator.rng,
            cases: fewest..=most,
            heads: bounds.min("k")..=longest,
            total_heads: bounds.range("sum_k"),
            places: bounds.range("p"),
        }
    }

    fn small(&mut self) -> Vec<Heads> {
        let row = |mask: i64| (1..=8).filter(|place| mask >> (place - 1) & 1 == 1).collect();
        self.fit((1..1 << 8).map(row).collect())
    }

    fn edges(&mut self) -> Vec<Heads> {
        let boundaries: Heads = [1, 2, 3, 4, 9, 29, 30, 31, 32, 53, 58, 59]
            .into_iter()
            .flat_map(|exponent| [1 << exponent, 3 << exponent])
            .chain([*self.places.start(), *self.places.end()])
            .flat_map(|middle| middle - 1..=middle + 1)
            .filter(|place| self.places.contains(place))
            .collect();
        let mut rows = Vec::new();
        for &last in boundaries.iter().rev() {
            rows.extend(boundaries.range(..=last).map(|&first| Heads::from([first, last])));
        }
        rows.extend([7, 10, 1000].map(|length| (1..=length).collect()));
        self.fit(rows)
    }

    fn many(&mut self) -> Vec<Heads> {
        let mut rows = Vec::new();
        for count in self.counts(*self.cases.end()) {
            let losing = count % 2 == 0 && !self.rng.one_in(4);
            rows.push(self.row(count, losing));
        }
        rows
    }

    fn long(&mut self, losing: bool) -> Vec<Heads> {
        let counts = self.counts(*self.cases.start());
        counts.into_iter().map(|count| self.row(count, losing)).collect()
    }

    fn counts(&mut self, cases: i64) -> Vec<i64> {
        let total = (cases * self.heads.end()).min(*self.total_heads.end());
        let mut counts = self.rng.partition(total, cases as usize, self.heads.clone());
        // Only an even number of heads can lose, so most odd counts are evened out in pairs.
        let odd: Vec<usize> = (0..counts.len()).filter(|&case| counts[case] % 2 == 1).collect();
        for pair in odd.chunks_exact(2) {
            let (more, fewer) = (counts[pair[0]] + 1, counts[pair[1]] - 1);
            if self.heads.contains(&more) && self.heads.contains(&fewer) && !self.rng.one_in(4) {
                (counts[pair[0]], counts[pair[1]]) = (more, fewer);
            }
        }
        counts
    }

    /// Keeps the rows that the bounds allow. If too few remain, gives a random test instead.
    fn fit(&mut self, rows: Vec<Heads>) -> Vec<Heads> {
        let mut kept = Vec::new();
        let mut total = 0;
        for heads in rows {
            let count = heads.len() as i64;
            let has_room =
                (kept.len() as i64) < *self.cases.end() && total + count <= *self.total_heads.end();
            let in_range = heads.iter().all(|place| self.places.contains(place));
            if has_room && in_range && self.heads.contains(&count) {
                total += count;
                kept.push(heads);
            }
        }
        let enough = self.cases.contains(&(kept.len() as i64)) && self.total_heads.contains(&total);
        if enough { kept } else { self.many() }
    }

    /// A row with the wanted outcome, unless its size or narrow bounds make that hard to reach.
    fn row(&mut self, count: i64, losing: bool) -> Heads {
        let count = count as usize;
        let mut heads = Heads::new();
        while heads.len() < count {
            heads.insert(self.place());
        }
        if losing && count % 2 == 1 {
            return heads;
        }
        let mut nim_sum = heads.iter().fold(0, |sum, &place| sum ^ grundy(place));
        let mut movable: Vec<i64> = heads.iter().copied().collect();
        for _ in 0..REPAIR_ATTEMPTS * count {
            if (nim_sum == 0) == losing {
                break;
            }
            let (index, new) = (self.rng.index(count), self.place());
            let changed = nim_sum ^ grundy(movable[index]) ^ grundy(new);
            let helps = !losing || changed.count_ones() <= nim_sum.count_ones();
            if helps && heads.insert(new) {
                heads.remove(&std::mem::replace(&mut movable[index], new));
                nim_sum = changed;
            }
        }
        heads
    }

    /// A place whose Grundy number is as likely to be large as small.
    fn place(&mut self) -> i64 {
        let place = self.rng.range(self.places.clone());
        let zeros = self.rng.range(0..=i64::from(place.ilog2()));
        let rounded = (place >> zeros | 1) << zeros;
        if self.places.contains(&rounded) { rounded } else { place }
    }
}
