//! Accepts any winning move in Moore's Nim.

use kit::{Checker, Tokens, fail, reject, tr};

const MOST_PILES_SHOWN: usize = 8;

fn main() {
    let mut checker = Checker::from_env();
    for case in 1..=checker.input.int() {
        let (count, limit) = (checker.input.int() as usize, checker.input.int() as usize);
        let piles = checker.input.ints(count);
        if let Some(fault) = find_fault(&piles, limit, read_claim(&mut checker.answer, count)) {
            fail(&format!("the reference is wrong in case {case}: {fault}"));
        }
        if let Some(fault) = find_fault(&piles, limit, read_claim(&mut checker.output, count)) {
            let (word, piles) = (tr("case", "περίπτωση"), shown(&piles));
            reject(&format!("{word} {case} {piles}, m = {limit}: {fault}"));
        }
    }
    checker.finish()
}

/// The piles after `WIN`, or `None` for `LOSE`.
fn read_claim(tokens: &mut Tokens, count: usize) -> Option<Vec<i64>> {
    let wins = tokens.one_of(&["WIN", "LOSE"]) == 0;
    wins.then(|| tokens.ints(count))
}

fn find_fault(piles: &[i64], limit: usize, claim: Option<Vec<i64>>) -> Option<String> {
    let Some(left) = claim else {
        let left = shown(&winning_move(piles, limit)?);
        return Some(tr(
            format!("you print LOSE, but leaving {left} wins"),
            format!("τυπώνεις LOSE, αλλά κερδίζεις αν αφήσεις {left}"),
        ));
    };
    if let Some(reason) = why_illegal(piles, limit, &left) {
        return Some(format!("{}: {reason}", tr("illegal move", "μη επιτρεπτή κίνηση")));
    }
    let (reply, left) = (shown(&winning_move(&left, limit)?), shown(&left));
    let others = match winning_move(piles, limit) {
        Some(_) => tr("another move wins", "υπάρχει άλλη κίνηση που κερδίζει"),
        None => tr("no move wins here", "εδώ καμία κίνηση δεν κερδίζει"),
    };
    Some(tr(
        format!("leaving {left} loses: your opponent leaves {reply} and wins; {others}"),
        format!("αν αφήσεις {left}, χάνεις: ο αντίπαλος αφήνει {reply} και κερδίζει· {others}"),
    ))
}

fn why_illegal(piles: &[i64], limit: usize, left: &[i64]) -> Option<String> {
    if let Some(index) = (0..piles.len()).find(|&i| !(0..=piles[i]).contains(&left[i])) {
        let (pile, stones, left) = (index + 1, piles[index], left[index]);
        return Some(tr(
            format!("pile {pile} has {stones}, so you cannot leave {left}"),
            format!("ο σωρός {pile} έχει {stones}, άρα δεν μπορείς να αφήσεις {left}"),
        ));
    }
    match piles.iter().zip(left).filter(|(before, after)| before != after).count() {
        0 => Some(tr("you take no stone", "δεν παίρνεις καμία πέτρα").to_owned()),
        changed if changed > limit => Some(tr(
            format!("you take from {changed} piles, but the limit is {limit}"),
            format!("παίρνεις από {changed} σωρούς, ενώ το όριο είναι {limit}"),
        )),
        _ => None,
    }
}

/// The piles to leave, or `None` if every move loses.
fn winning_move(piles: &[i64], limit: usize) -> Option<Vec<i64>> {
    let mut left = piles.to_vec();
    // Piles that have lost a higher bit, so that their lower bits may be anything.
    let mut reduced: Vec<usize> = Vec::new();
    for bit in (0..63).rev().map(|place| 1 << place) {
        let holders: Vec<usize> = (0..left.len()).filter(|&index| left[index] & bit != 0).collect();
        let excess = holders.len() % (limit + 1);
        let missing = (limit + 1 - excess) % (limit + 1);
        if missing <= reduced.len() {
            for &index in &reduced[..missing] {
                left[index] |= bit;
            }
        } else {
            for &index in &holders[..excess] {
                // Clears this bit and all below it; later columns set the ones that they need.
                left[index] &= !(bit | (bit - 1));
                reduced.push(index);
            }
        }
    }
    (!reduced.is_empty()).then_some(left)
}

/// The piles in brackets, cut short when they are too many to read.
fn shown(piles: &[i64]) -> String {
    let sizes: Vec<String> = piles.iter().take(MOST_PILES_SHOWN).map(i64::to_string).collect();
    let more = if piles.len() > MOST_PILES_SHOWN { ", …" } else { "" };
    format!("({}{more})", sizes.join(", "))
}
