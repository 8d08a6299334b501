use std::collections::{BTreeSet, HashMap};

use super::*;
use crate::games::period::Proof;

fn values(game: &str, count: u64) -> Vec<u64> {
    let solved = Solved::of(game).unwrap();
    (0..count).map(|pile| solved.value(pile)).collect()
}

fn period(game: &str) -> (u64, u64, Option<Proof>) {
    let period = Solved::of(game).unwrap().period().unwrap();
    (period.start, period.length, period.proof)
}

/// Read straight from the digits after the point.
fn naive_options(digits: &str, pile: u64) -> Vec<Vec<u64>> {
    let mut options = Vec::new();
    for (take, digit) in (1..=pile).zip(digits.bytes().map(|digit| digit - b'0')) {
        let rest = pile - take;
        if (rest == 0 && digit & 1 != 0) || (rest > 0 && digit & 2 != 0) {
            options.push(vec![rest]);
        }
        options.extend((1..=rest / 2).filter(|_| digit >= 4).map(|part| vec![part, rest - part]));
    }
    options
}

/// Searches the game tree, and knows neither mex nor XOR.
fn wins(digits: &str, mut piles: Vec<u64>, known: &mut HashMap<Vec<u64>, bool>) -> bool {
    piles.retain(|pile| *pile > 0);
    piles.sort_unstable();
    if let Some(answer) = known.get(&piles) {
        return *answer;
    }
    let answer = (0..piles.len()).any(|i| {
        let after = |leaves: &[u64]| [&piles[..i], leaves, &piles[i + 1..]].concat();
        naive_options(digits, piles[i]).iter().any(|leaves| !wins(digits, after(leaves), known))
    });
    known.insert(piles, answer);
    answer
}

/// With each family of splits written out.
fn every_winning_move(solved: &Solved, piles: &[u64]) -> BTreeSet<(usize, Vec<u64>)> {
    let length = solved.period().map_or(0, |period| period.length);
    let mut moves = BTreeSet::new();
    for found in solved.winning_moves(piles) {
        for shift in (0..=found.more).map(|times| times * length) {
            let leaves = match found.leaves[..] {
                [small, large] => vec![small + shift, large - shift],
                _ => found.leaves.clone(),
            };
            assert!(moves.insert((found.pile as usize, leaves)), "listed twice: {found:?}");
        }
    }
    moves
}

#[test]
fn published_values() {
    assert_eq!(values("kayles", 20), [0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4, 1, 2, 7, 1, 4, 3, 2]);
    assert_eq!(values("dawson", 20), [0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2, 4, 0, 5, 2, 2, 3, 3]);
    assert_eq!(values("1..3", 9), [0, 1, 2, 3, 0, 1, 2, 3, 0]);
    assert_eq!(period("kayles"), (71, 12, Some(Proof::GuySmith)));
    assert_eq!(period("dawson"), (52, 34, Some(Proof::GuySmith)));
    assert_eq!(period("1..1000"), (0, 1001, Some(Proof::Window)));
    assert_eq!(period("1,2,4,8,16,32"), (0, 3, Some(Proof::Window)));
}

#[test]
fn winning_moves_are_those_of_the_game_tree() {
    for digits in ["77", "137", "07", "3033", "033", "12", "4", "51", "72", "333333333"] {
        let solved = Solved::of(&format!("0.{digits}")).unwrap();
        let known = &mut HashMap::new();
        for piles in (0..100).map(|n| [n / 10, n % 10]) {
            let mut expected = BTreeSet::new();
            for i in 0..2 {
                for leaves in naive_options(digits, piles[i]) {
                    if !wins(digits, [&leaves[..], &[piles[1 - i]]].concat(), known) {
                        expected.insert((i + 1, leaves));
                    }
                }
            }
            assert_eq!(every_winning_move(&solved, &piles), expected, "0.{digits} {piles:?}");
            assert_eq!(solved.value_of_sum(&piles) == 0, expected.is_empty());
        }
    }
}

#[test]
fn families_of_splits_cover_a_long_row_exactly() {
    let kayles = Solved::of("kayles").unwrap();
    for pile in [141, 166, 167, 500, 3001] {
        let winning = |leaves: &Vec<u64>| kayles.value_of_sum(leaves) == 0;
        let expected = naive_options("77", pile).into_iter().filter(winning);
        assert_eq!(every_winning_move(&kayles, &[pile]), expected.map(|way| (1, way)).collect());
    }
}

#[test]
fn a_proof_from_a_short_table_holds_in_a_long_one() {
    let mut proofs = 0;
    for code in (1..512).flat_map(|code| [format!("0.{code:03o}"), format!("4.{code:03o}")]) {
        let rules = Octal::parse(&code).unwrap();
        let mut values = Vec::new();
        rules.tabulate(&mut values, 160);
        let found = (1..60).filter_map(|size| Period::find(&rules, &values[..size]));
        for period in found.filter(|period| period.proof.is_some()) {
            assert!(
                (0..160).all(|n| values[n] == values[period.reduce(n as u64) as usize]),
                "{code}"
            );
            proofs += 1;
        }
    }
    assert!(proofs > 1000);
}

#[test]
fn a_period_is_only_observed_until_the_table_is_long_enough() {
    let rules = Octal::parse("0.77").unwrap();
    let mut values = Vec::new();
    for (last, proof) in [(166, None), (167, Some(Proof::GuySmith))] {
        rules.tabulate(&mut values, last + 1);
        assert_eq!(Period::find(&rules, &values), Some(Period { start: 71, length: 12, proof }));
    }
}
