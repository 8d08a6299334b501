//! A frozen random generator: a seed gives the same values on every machine and in every release.
//!
//! Pinned test hashes depend on each method here, so methods may be added but never changed.

use std::ops::RangeInclusive;

use crate::choices::Choices;

/// SplitMix64.
pub struct Rng {
    state: u64,
    pub(crate) choices: Option<Box<Choices>>,
}

impl Rng {
    pub fn from_seed(seed: u64) -> Self {
        Self { state: seed, choices: None }
    }

    /// Seeds from the 64-bit FNV-1a hash of `text`.
    pub fn from_text(text: &str) -> Self {
        let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        Self::from_seed(text.bytes().fold(0xcbf2_9ce4_8422_2325, step))
    }

    pub fn next_u64(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut mixed = self.state;
        mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// A uniform value of a non-empty range.
    pub fn range(&mut self, range: RangeInclusive<i64>) -> i64 {
        let (low, high) = range.into_inner();
        assert!(low <= high, "the range {low}..={high} is empty");
        let span = high.abs_diff(low);
        let mask = u64::MAX.checked_shr(span.leading_zeros()).unwrap_or(0);
        loop {
            let offset = self.next_u64() & mask;
            if offset <= span {
                let value = low.wrapping_add_unsigned(offset);
                return self.choices.as_mut().map_or(value, |all| all.choose(low, high, value));
            }
        }
    }

    /// A value of the range whose distance from its start has a uniform number of bits, so that
    /// small, middling and huge values are all common.
    pub fn any_magnitude(&mut self, range: RangeInclusive<i64>) -> i64 {
        let (low, high) = range.into_inner();
        let bits = self.range(0..=i64::from(64 - high.abs_diff(low).leading_zeros()));
        let span = u64::MAX.checked_shr(64 - bits as u32).unwrap_or(0);
        self.range(low..=high.min(low.saturating_add_unsigned(span)))
    }

    /// A uniform value of `0..len`.
    pub fn index(&mut self, len: usize) -> usize {
        self.range(0..=len as i64 - 1) as usize
    }

    /// True once in `times`, on average.
    pub fn one_in(&mut self, times: usize) -> bool {
        self.index(times) == 0
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.index(items.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }

    /// `parts` values, each within `each`, that add up to `total`.
    pub fn partition(&mut self, total: i64, parts: usize, each: RangeInclusive<i64>) -> Vec<i64> {
        let (low, high) = each.into_inner();
        let count = parts as i64;
        assert!(
            low.saturating_mul(count) <= total && total <= high.saturating_mul(count),
            "{parts} values in {low}..={high} cannot add up to {total}"
        );
        if parts == 0 {
            return Vec::new();
        }
        let spare = total - low * count;
        let mut cuts: Vec<i64> = (1..parts).map(|_| self.range(0..=spare)).collect();
        cuts.extend([0, spare]);
        cuts.sort_unstable();
        let mut sizes: Vec<i64> =
            cuts.windows(2).map(|cut| high.min(low + cut[1] - cut[0])).collect();
        let mut clipped = total - sizes.iter().sum::<i64>();
        for size in &mut sizes {
            let added = clipped.min(high - *size);
            *size += added;
            clipped -= added;
        }
        self.shuffle(&mut sizes);
        sizes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_the_published_splitmix64_and_fnv_values() {
        let mut rng = Rng::from_seed(0);
        assert_eq!(rng.next_u64(), 0xe220_a839_7b1d_cdaf);
        assert_eq!(rng.next_u64(), 0x6e78_9e6a_a1b9_65f4);
        assert_eq!(Rng::from_text("a").state, 0xaf63_dc4c_8601_ec8c);
    }

    #[test]
    fn ranges_reach_both_ends_and_nothing_else() {
        let mut rng = Rng::from_seed(1);
        let seen: std::collections::BTreeSet<i64> = (0..500).map(|_| rng.range(-2..=3)).collect();
        assert!(seen.into_iter().eq(-2..=3));
        assert_eq!(rng.range(7..=7), 7);
        assert_ne!(rng.range(i64::MIN..=i64::MAX), rng.range(i64::MIN..=i64::MAX));
    }

    #[test]
    fn magnitudes_cover_small_and_huge_values() {
        let mut rng = Rng::from_seed(2);
        let values: Vec<i64> = (0..500).map(|_| rng.any_magnitude(1..=1 << 60)).collect();
        assert!(values.iter().all(|value| (1..=1 << 60).contains(value)));
        assert!(
            values.iter().any(|&value| value < 10) && values.iter().any(|&value| value > 1 << 55)
        );
    }

    #[test]
    fn partitions_add_up_within_their_range() {
        let mut rng = Rng::from_seed(3);
        for total in 10..=40 {
            let parts = rng.partition(total, 10, 1..=4);
            assert_eq!((parts.len(), parts.iter().sum()), (10, total));
            assert!(parts.iter().all(|part| (1..=4).contains(part)));
        }
    }
}
