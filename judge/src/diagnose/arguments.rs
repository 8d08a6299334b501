//! The numbers in a generator's arguments, as in `gen 100000 5`, `gen -n=1e5` or `gen --n 100000`.

use fastrand::Rng;

/// A number up to this is as likely to name a kind of test as to be a size.
const SMALL: u64 = 10;

/// A generator's arguments, with their numbers found. A minus stays where it is.
#[derive(Clone, Debug, PartialEq)]
pub struct Arguments {
    words: Vec<String>,
    /// A word's position, how many of its bytes come before the number, and the number.
    numbers: Vec<(usize, usize, u64)>,
}

impl Arguments {
    /// The word at `seed_at` is a seed, whatever it looks like.
    pub fn new(words: Vec<String>, seed_at: Option<usize>) -> Self {
        let others = words.iter().enumerate().filter(|(at, _)| Some(*at) != seed_at);
        let numbers =
            others.filter_map(|(at, word)| number_in(word).map(|(start, n)| (at, start, n)));
        Self { numbers: numbers.collect(), words }
    }

    pub fn words(&self) -> &[String] {
        &self.words
    }

    /// Each once, from the least.
    pub fn numbers(&self) -> Vec<u64> {
        let mut numbers: Vec<_> = self.numbers.iter().map(|(.., number)| *number).collect();
        numbers.sort_unstable();
        numbers.dedup();
        numbers
    }

    /// Equal numbers stay equal, since a generator may need them to be.
    pub fn changed(&self, change: impl Fn(u64) -> u64) -> Self {
        let mut changed = self.clone();
        for (at, start, number) in &mut changed.numbers {
            let new = change(*number);
            if new != *number {
                *number = new;
                changed.words[*at].replace_range(*start.., &new.to_string());
            }
        }
        changed
    }

    /// With small random numbers for the large ones up to `largest`. They keep their order, so that
    /// `m` is still at least `n`, and neighbours such as `n` and `n - 1` stay neighbours.
    pub fn lowered(&self, reach: u64, largest: u64, seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let (small, mut large): (Vec<_>, Vec<_>) =
            self.numbers().iter().partition(|&&n| n <= SMALL);
        large.retain(|&number| number <= largest);
        // A small one may be a `k` that must not pass `n`, or may have nothing to do with it.
        let least = small.last().copied().filter(|_| rng.bool()).unwrap_or(1).max(1);
        let mut new: Vec<_> = large.iter().map(|_| rng.u64(least..=least + reach)).collect();
        new.sort_unstable();
        for at in 1..new.len() {
            let is_neighbour = large[at] - large[at - 1] == 1;
            new[at] = if is_neighbour { new[at - 1] + 1 } else { new[at].max(new[at - 1]) };
        }
        self.changed(|number| large.binary_search(&number).map_or(number, |at| new[at].min(number)))
    }
}

/// Where the number at a word's end starts, and its value.
fn number_in(word: &str) -> Option<(usize, u64)> {
    let name = match word.as_bytes() {
        _ if word.contains('=') => word.find('=')? + 1,
        [b'-', letter, ..] if letter.is_ascii_alphabetic() => 2,
        _ => 0,
    };
    let start = name + usize::from(word[name..].starts_with('-'));
    let (digits, exponent) = word[start..].split_once(['e', 'E']).unwrap_or((&word[start..], "0"));
    // Something like `0110` is a pattern.
    let number = digits.parse::<u64>().ok().filter(|number| number.to_string() == digits)?;
    Some((start, number.checked_mul(10_u64.checked_pow(exponent.parse().ok()?)?)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn arguments(line: &str) -> Arguments {
        Arguments::new(line.split(' ').map(str::to_owned).collect(), None)
    }

    #[test]
    fn finds_numbers_in_every_usual_spelling_and_nothing_else() {
        let changed = |line| arguments(line).changed(|_| 7).words().join(" ");
        assert_eq!(changed("100 -n=1e5 --m 30 -k20 lo=-50 -90"), "7 -n=7 --m 7 -k7 lo=-7 -7");
        let others = "tree2 0.5 0110 -p=0.25 --utf8 δέντρο -δ 1e99 99999999999999999999999 - = +5 ";
        assert_eq!(changed(others), others);
    }

    #[test]
    fn a_seed_is_not_a_size() {
        assert_eq!(Arguments::new(vec!["500".into(), "900".into()], Some(1)).numbers(), [500]);
    }

    #[test]
    fn lowered_numbers_are_small_varied_and_in_their_order() {
        let original = arguments("100000 99999 200000 100000 3 1000000000");
        let mut seen = std::collections::HashSet::new();
        for seed in 0..100 {
            let lowered = original.lowered(4, 10_000_000, seed);
            let numbers: Vec<u64> =
                lowered.words().iter().map(|word| word.parse().unwrap()).collect();
            let [n, edges, m, same, kind, value] = numbers[..] else { panic!("{numbers:?}") };
            assert!((2..=m).contains(&n) && m <= 8, "{numbers:?}");
            assert_eq!((edges, same, kind, value), (n - 1, n, 3, 1_000_000_000));
            seen.insert(numbers);
        }
        assert!(seen.len() > 10);
    }
}
