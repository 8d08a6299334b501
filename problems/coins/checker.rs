//! Accepts any winning move in the ruler game.

use std::collections::BTreeSet;

use kit::{Checker, Tokens, fail, reject, tr};

const MOST_HEADS_SHOWN: usize = 8;

/// Turns the coins at `left..=right`. A contestant's may be illegal.
#[derive(Clone, Copy)]
struct Move {
    left: i64,
    right: i64,
}

fn main() {
    let mut checker = Checker::from_env();
    for case in 1..=checker.input.int() {
        let count = checker.input.int() as usize;
        let heads = checker.input.ints(count);
        if let Some(fault) = find_fault(&heads, read_claim(&mut checker.answer)) {
            fail(&format!("the reference is wrong in case {case}: {fault}"));
        }
        if let Some(fault) = find_fault(&heads, read_claim(&mut checker.output)) {
            reject(&format!("{} {case}{}: {fault}", tr("case", "περίπτωση"), shown(&heads)));
        }
    }
    checker.finish()
}

/// The move after `WIN`, or `None` for `LOSE`.
fn read_claim(tokens: &mut Tokens) -> Option<Move> {
    let wins = tokens.one_of(&["WIN", "LOSE"]) == 0;
    wins.then(|| Move { left: tokens.int(), right: tokens.int() })
}

fn find_fault(heads: &[i64], claim: Option<Move>) -> Option<String> {
    // The row as runs of coins, turned one after another from all tails.
    let runs: Vec<Move> = heads.iter().map(|&place| Move { left: place, right: place }).collect();
    match claim {
        Some(played) => why_illegal(heads, played).or_else(|| why_losing(runs, played)),
        None => winning_move(&runs).map(|Move { left, right }| {
            tr(
                format!("you print LOSE, but turning {left}..{right} wins"),
                format!("τυπώνεις LOSE, αλλά κερδίζεις αν γυρίσεις τα νομίσματα {left}..{right}"),
            )
        }),
    }
}

fn why_illegal(heads: &[i64], Move { left, right }: Move) -> Option<String> {
    let reason = if !(1..=right).contains(&left) {
        tr(
            format!("l = {left} and r = {right} break 1 ≤ l ≤ r"),
            format!("για l = {left} και r = {right} δεν ισχύει 1 ≤ l ≤ r"),
        )
    } else if heads.binary_search(&right).is_err() {
        tr(
            format!("the rightmost coin, at {right}, does not show heads"),
            format!("το δεξιότερο νόμισμα, στη θέση {right}, δεν δείχνει κορόνα"),
        )
    } else {
        return None;
    };
    Some(format!("{}: {reason}", tr("illegal move", "μη επιτρεπτή κίνηση")))
}

fn why_losing(mut runs: Vec<Move>, played: Move) -> Option<String> {
    let others = match winning_move(&runs) {
        Some(_) => tr("another move wins", "υπάρχει άλλη κίνηση που κερδίζει"),
        None => tr("no move wins here", "εδώ καμία κίνηση δεν κερδίζει"),
    };
    runs.push(played);
    let [played, reply] =
        [played, winning_move(&runs)?].map(|Move { left, right }| format!("{left}..{right}"));
    Some(tr(
        format!("turning {played} loses: your opponent turns {reply} and wins; {others}"),
        format!("αν γυρίσεις τα {played}, ο αντίπαλος γυρίζει τα {reply} και κερδίζει· {others}"),
    ))
}

/// A run's Grundy number is the Gray code of `(left - 1) ^ right`. That code keeps XORs and the
/// highest bit, so the work can be done without it.
fn winning_move(runs: &[Move]) -> Option<Move> {
    let total = runs.iter().fold(0, |sum, run| sum ^ (run.left - 1) ^ run.right);
    let bit = total.checked_ilog2()?;
    // Some head is an odd multiple of 2^bit. All runs but one are single coins, which cancel fewer
    // than `runs.len()` places of the long one.
    let (unit, step) = (1 << bit, 2 << bit);
    let odd_multiples = |run: &Move| {
        let first = (run.left - 1 + unit) / step * step + unit;
        (first..=run.right).step_by(step as usize).take(runs.len())
    };
    let mut heads = BTreeSet::new();
    for place in runs.iter().flat_map(odd_multiples) {
        if !heads.remove(&place) {
            heads.insert(place);
        }
    }
    let right = *heads.first().expect("an odd number of heads have the highest value");
    Some(Move { left: (right ^ total) + 1, right })
}

/// The heads in brackets, or nothing when they are too many to read.
fn shown(heads: &[i64]) -> String {
    if heads.len() > MOST_HEADS_SHOWN {
        return String::new();
    }
    let places: Vec<String> = heads.iter().map(i64::to_string).collect();
    format!(" ({} {})", tr("heads at", "κορόνες:"), places.join(", "))
}
