//! Accepts any winning move in Nim or, with the argument `misere`, in misère Nim.

use kit::{Checker, Tokens, fail, reject, tr};

const MOST_PILES_SHOWN: usize = 8;

/// Leaves `left` stones in the pile numbered `pile`, from 1. A contestant's may be illegal.
#[derive(Clone, Copy)]
struct Move {
    pile: i64,
    left: i64,
}

fn main() {
    let mut checker = Checker::from_env();
    let misere = checker.args.iter().any(|arg| arg == "misere");
    for case in 1..=checker.input.int() {
        let count = checker.input.int() as usize;
        let piles = checker.input.ints(count);
        if let Some(fault) = find_fault(&piles, read_claim(&mut checker.answer), misere) {
            fail(&format!("the reference is wrong in case {case}: {fault}"));
        }
        if let Some(fault) = find_fault(&piles, read_claim(&mut checker.output), misere) {
            reject(&format!("{} {case}{}: {fault}", tr("case", "περίπτωση"), shown(&piles)));
        }
    }
    checker.finish()
}

/// The move after `WIN`, or `None` for `LOSE`.
fn read_claim(tokens: &mut Tokens) -> Option<Move> {
    let wins = tokens.one_of(&["WIN", "LOSE"]) == 0;
    wins.then(|| Move { pile: tokens.int(), left: tokens.int() })
}

fn find_fault(piles: &[i64], claim: Option<Move>, misere: bool) -> Option<String> {
    match claim {
        Some(played) => why_illegal(piles, played).or_else(|| why_losing(piles, played, misere)),
        None => winning_move(piles, misere).map(|Move { pile, left }| {
            tr(
                format!("you print LOSE, but leaving {left} in pile {pile} wins"),
                format!("τυπώνεις LOSE, αλλά κερδίζεις αν αφήσεις {left} στον σωρό {pile}"),
            )
        }),
    }
}

fn why_illegal(piles: &[i64], Move { pile, left }: Move) -> Option<String> {
    let count = piles.len() as i64;
    if !(1..=count).contains(&pile) {
        return Some(tr(
            format!("illegal move: there is no pile {pile}; piles are numbered 1..{count}"),
            format!("μη επιτρεπτή κίνηση: δεν υπάρχει σωρός {pile}· η αρίθμηση είναι 1..{count}"),
        ));
    }
    let stones = piles[pile as usize - 1];
    let reason = if stones == 0 {
        tr(format!("pile {pile} is empty"), format!("ο σωρός {pile} είναι άδειος"))
    } else if !(0..stones).contains(&left) {
        let most = stones - 1;
        tr(
            format!("pile {pile} has {stones}, so you may leave 0..{most}, not {left}"),
            format!("ο σωρός {pile} έχει {stones}, άρα μπορείς να αφήσεις 0..{most}, όχι {left}"),
        )
    } else {
        return None;
    };
    Some(format!("{}: {reason}", tr("illegal move", "μη επιτρεπτή κίνηση")))
}

fn why_losing(piles: &[i64], Move { pile, left }: Move, misere: bool) -> Option<String> {
    let mut after = piles.to_vec();
    after[pile as usize - 1] = left;
    let punishment = if misere && after.iter().all(|&stones| stones == 0) {
        tr("you take the last stone", "παίρνεις την τελευταία πέτρα").to_owned()
    } else {
        let Move { pile, left } = winning_move(&after, misere)?;
        after[pile as usize - 1] = left;
        let after = shown(&after);
        tr(
            format!("your opponent leaves {left} in pile {pile}{after} and wins"),
            format!("ο αντίπαλος αφήνει {left} στον σωρό {pile}{after} και κερδίζει"),
        )
    };
    let others = match winning_move(piles, misere) {
        Some(_) => tr("another move wins", "υπάρχει άλλη κίνηση που κερδίζει"),
        None => tr("no move wins here", "εδώ καμία κίνηση δεν κερδίζει"),
    };
    Some(tr(
        format!("leaving {left} in pile {pile} loses: {punishment}; {others}"),
        format!("αν αφήσεις {left} στον σωρό {pile}, χάνεις: {punishment}· {others}"),
    ))
}

fn winning_move(piles: &[i64], misere: bool) -> Option<Move> {
    let nim_sum = piles.iter().fold(0, |sum, stones| sum ^ stones);
    let big_piles = piles.iter().filter(|&&stones| stones > 1).count();
    (1..).zip(piles).find_map(|(pile, &stones)| {
        // With no other big pile, misère play aims for an odd number of ones: nim-sum 1.
        let endgame = misere && big_piles == usize::from(stones > 1);
        let left = stones ^ nim_sum ^ i64::from(endgame);
        (left < stones).then_some(Move { pile, left })
    })
}

/// The piles in brackets, or nothing when they are too many to read.
fn shown(piles: &[i64]) -> String {
    if piles.len() > MOST_PILES_SHOWN {
        return String::new();
    }
    let sizes: Vec<String> = piles.iter().map(i64::to_string).collect();
    format!(" ({})", sizes.join(", "))
}
