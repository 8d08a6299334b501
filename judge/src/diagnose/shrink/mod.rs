//! Shrinks a failing input, knowing nothing of its problem: drops cases and items and fixes their
//! counts, contracts graphs, and lowers numbers. The caller says which candidates still fail.

mod graph;
pub mod shape;

use std::collections::HashSet;

use self::graph::Graph;
use self::shape::{List, Spot, Text};
use crate::model::Result;

/// Finer cuts of a long list rarely succeed, and there are too many to try.
const MOST_CHUNKS: usize = 32;
/// Numbers are lowered one by one only in an input this short.
const FEW_TOKENS: usize = 60;

pub type Candidates<'c> = &'c mut dyn Iterator<Item = String>;

pub trait Oracle {
    /// The first of the candidates that is valid and fails as the original does. It may stop early.
    fn first_failing(&mut self, candidates: Candidates) -> Result<Option<String>>;
    fn has_time(&self) -> bool;
}

/// Orders inputs by how easy they are to work through by hand. Every step goes down, so shrinking ends.
pub fn size(input: &str) -> (usize, usize, u128) {
    let numbers = input.split_whitespace().filter_map(|token| token.parse::<i128>().ok());
    let magnitudes = numbers.map(i128::unsigned_abs);
    (input.split_whitespace().count(), input.len(), magnitudes.fold(0, u128::saturating_add))
}

pub fn shrink(input: String, oracle: &mut dyn Oracle) -> Result<String> {
    let mut shrinker = Shrinker { best: input, oracle, tried: HashSet::new() };
    loop {
        let before = size(&shrinker.best);
        while shrinker.cut_a_list()? {}
        shrinker.lower_together()?;
        shrinker.lower_each()?;
        if size(&shrinker.best) == before {
            return Ok(shrinker.best);
        }
    }
}

struct Shrinker<'o> {
    best: String,
    oracle: &'o mut dyn Oracle,
    tried: HashSet<blake3::Hash>,
}

impl Shrinker<'_> {
    /// Takes the first candidate that is smaller and still fails, and says whether there was one.
    fn offer<'t>(&mut self, candidates: impl Iterator<Item = Text<'t>>) -> Result<bool> {
        if !self.oracle.has_time() {
            return Ok(false);
        }
        let limit = size(&self.best);
        let is_worth_trying = |candidate: &String| {
            size(candidate) < limit && self.tried.insert(blake3::hash(candidate.as_bytes()))
        };
        let mut candidates = candidates.map(|text| text.render()).filter(is_worth_trying);
        let found = self.oracle.first_failing(&mut candidates)?;
        Ok(found.map(|found| self.best = found).is_some())
    }

    /// Coarse cuts of every list come before fine cuts of any.
    fn cut_a_list(&mut self) -> Result<bool> {
        let input = self.best.clone();
        let text = Text::parse(&input);
        let lists = text.lists();
        let graphs: Vec<_> = lists.iter().flat_map(|list| Graph::guesses(&text, list)).collect();
        let text = &text;
        for chunks in (1..=MOST_CHUNKS.ilog2()).map(|power| 1 << power) {
            let cuts = lists
                .iter()
                .flat_map(|list| cuts(list, chunks).map(move |cut| text.without(list, &cut)));
            let contractions = graphs.iter().flat_map(|graph| {
                self::cuts(graph.edges, chunks).map(move |cut| graph.contracted(text, &cut))
            });
            let connected = graphs.iter().map(|graph| graph.without_isolated(text));
            if self.offer(cuts.chain(contractions).chain(connected))? {
                return Ok(true);
            }
        }
        // Some faults depend on a parity, or on two items that cancel out.
        let pairs = lists.iter().filter(|list| list.len <= 10).flat_map(|list| {
            (0..list.len)
                .flat_map(|second| (0..second).map(move |first| [first, second]))
                .map(move |pair| text.without(list, &|item| pair.contains(&item)))
        });
        self.offer(pairs)
    }

    /// Changing all the values alike keeps what holds between them, such as equality or a XOR of zero.
    fn lower_together(&mut self) -> Result<()> {
        loop {
            let input = self.best.clone();
            let text = Text::parse(&input);
            let spots = values(&text);
            let numbers = spots.iter().filter_map(|&spot| text.int(spot));
            let largest = numbers.map(i128::unsigned_abs).max().unwrap_or(0);
            let bits = 128 - largest.leading_zeros();
            let steps = || {
                std::iter::successors(Some(bits.saturating_sub(1)), |step| Some(step / 2))
                    .take_while(|&step| step > 0)
            };
            let shifted = steps().map(|step| changed(&text, &spots, |value| value / (1 << step)));
            let masked =
                steps().map(|step| changed(&text, &spots, |value| value % (1 << (bits - step))));
            if !self.offer(shifted.zip(masked).flat_map(|(shifted, masked)| [masked, shifted]))? {
                return Ok(());
            }
        }
    }

    fn lower_each(&mut self) -> Result<()> {
        if size(&self.best).0 > FEW_TOKENS {
            return Ok(());
        }
        for spot in values(&Text::parse(&self.best)) {
            loop {
                let input = self.best.clone();
                let text = Text::parse(&input);
                let Some(value) = text.int(spot) else { break };
                let mut twins = values(&text);
                twins.retain(|&other| text.int(other) == Some(value));
                let lowered = |lower: i128| {
                    [changed(&text, &twins, |_| lower), changed(&text, &[spot], |_| lower)]
                };
                let lower = lower_values(value.unsigned_abs()).into_iter();
                if !self.offer(lower.flat_map(|lower| lowered(lower as i128 * value.signum())))? {
                    break;
                }
            }
        }
        Ok(())
    }
}

/// Ways to drop part of a list that is split into about `chunks`: each says which items go.
fn cuts(
    list: &List,
    chunks: usize,
) -> impl Iterator<Item = impl Fn(usize) -> bool + use<>> + use<> {
    let step = list.len.div_ceil(chunks);
    let starts = (0..list.len).step_by(step);
    // Keeping one chunk alone finds a single failing case in a few steps.
    let kept_alone = starts.clone().filter(move |_| chunks <= 4).map(|start| (start, true));
    kept_alone
        .chain(starts.rev().map(|start| (start, false)))
        .map(move |(start, kept)| move |item| (start..start + step).contains(&item) != kept)
}

/// The whole numbers that are not known to count something.
fn values(text: &Text) -> Vec<Spot> {
    let lists = text.lists();
    // A count of one or two may well be a value that fits some line by chance.
    let is_count = |spot: &Spot| {
        let is_alone = text.0[spot.0].len() == 1
            && spot.0 + 1 < text.0.len()
            && (spot.0 == 0 || text.int(*spot) == Some(text.0[spot.0 + 1].len() as i128));
        is_alone && text.int(*spot) == Some(1)
            || lists.iter().any(|list| list.count == Some(*spot) && (list.len > 2 || is_alone))
    };
    text.spots(0..text.0.len())
        .filter(|spot| text.int(*spot).is_some_and(|value| value != i128::MIN) && !is_count(spot))
        .collect()
}

fn changed<'t>(text: &Text<'t>, spots: &[Spot], change: impl Fn(i128) -> i128) -> Text<'t> {
    let mut changed = text.clone();
    spots.iter().for_each(|&spot| changed.set(spot, change(text.int(spot).unwrap_or(0))));
    changed
}

/// Rising: tiny values, the edges of machine types, and then ever smaller steps down.
fn lower_values(value: u128) -> Vec<u128> {
    let round = [0, 1, 2, 3, 1 << 31, 1 << 32, (1 << 53) + 1, 1 << 63, 1 << 64];
    let bits = value.checked_ilog2().unwrap_or(0);
    let digits = value.checked_ilog10().unwrap_or(0);
    let smaller = [
        value >> (bits / 2),
        value / 10,
        value / 2,
        10u128.pow(digits),
        1 << bits,
        value % (1 << bits),
        value - value % 10u128.pow(digits),
    ];
    let steps = (1..=4).filter(|_| value <= 100).map(|step| value.saturating_sub(step));
    let mut values: Vec<_> =
        round.into_iter().chain(smaller).chain(steps).filter(|&lower| lower < value).collect();
    values.sort_unstable();
    values.dedup();
    values
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Predicate<F>(F);

    impl<F: Fn(&[Vec<i64>]) -> bool> Oracle for Predicate<F> {
        fn first_failing(&mut self, candidates: Candidates) -> Result<Option<String>> {
            let numbers = |input: &str| {
                input
                    .lines()
                    .map(|line| {
                        line.split_whitespace().map(|token| token.parse().unwrap()).collect()
                    })
                    .collect::<Vec<_>>()
            };
            Ok((&mut *candidates).filter(|candidate| self.0(&numbers(candidate))).nth(0))
        }

        fn has_time(&self) -> bool {
            true
        }
    }

    #[test]
    fn one_case_of_many_shrinks_to_the_edge_of_32_bits() {
        let mut input = "1000\n".to_owned();
        for case in 0..1000 {
            input += if case == 617 { "4\n5 987654321987654321 3 70\n" } else { "3\n1 20 300\n" };
        }
        let mut overflows = Predicate(|lines: &[Vec<i64>]| {
            let is_valid = lines.len() % 2 == 1
                && lines[0] == [lines.len() as i64 / 2]
                && lines[1..].chunks(2).all(|case| case[0] == [case[1].len() as i64]);
            is_valid && lines.concat().iter().any(|&value| value > i32::MAX.into())
        });
        assert_eq!(shrink(input, &mut overflows).unwrap(), "1\n1\n2147483648\n");
    }

    #[test]
    fn a_tree_shrinks_to_its_one_fork() {
        let edges: String = (2..=500)
            .map(|child| format!("{} {child}\n", if child == 400 { 200 } else { child - 1 }))
            .collect();
        let mut forks = Predicate(|lines: &[Vec<i64>]| {
            let [[n], edges @ ..] = &lines.iter().map(Vec::as_slice).collect::<Vec<_>>()[..] else {
                return false;
            };
            let is_tree = edges.len() as i64 == n - 1
                && edges.iter().zip(2..).all(|(edge, child)| {
                    edge.len() == 2 && edge[1] == child && (1..child).contains(&edge[0])
                });
            is_tree
                && (1..=*n).any(|vertex| edges.iter().filter(|edge| edge[0] == vertex).count() > 1)
        });
        assert_eq!(shrink(format!("500\n{edges}"), &mut forks).unwrap(), "3\n1 2\n1 3\n");
    }
}
