//! Accepts any winning move in Wythoff's game.

use kit::{Checker, Tokens, fail, reject, tr};

type Piles = (i64, i64);

fn main() {
    let mut checker = Checker::from_env();
    for case in 1..=checker.input.int() {
        let piles = (checker.input.int(), checker.input.int());
        if let Some(fault) = find_fault(piles, read_claim(&mut checker.answer)) {
            fail(&format!("the reference is wrong in case {case}: {fault}"));
        }
        if let Some(fault) = find_fault(piles, read_claim(&mut checker.output)) {
            reject(&format!("{} {case} {piles:?}: {fault}", tr("case", "περίπτωση")));
        }
    }
    checker.finish()
}

/// The piles after `WIN`, or `None` for `LOSE`.
fn read_claim(tokens: &mut Tokens) -> Option<Piles> {
    let wins = tokens.one_of(&["WIN", "LOSE"]) == 0;
    wins.then(|| (tokens.int(), tokens.int()))
}

fn find_fault(piles: Piles, claim: Option<Piles>) -> Option<String> {
    let Some(left) = claim else {
        let left = winning_move(piles)?;
        return Some(tr(
            format!("you print LOSE, but leaving {left:?} wins"),
            format!("τυπώνεις LOSE, αλλά κερδίζεις αν αφήσεις {left:?}"),
        ));
    };
    if let Some(reason) = why_illegal(piles, left) {
        let illegal = tr("illegal move to", "μη επιτρεπτή κίνηση προς");
        return Some(format!("{illegal} {left:?}: {reason}"));
    }
    let reply = winning_move(left)?;
    let others = match winning_move(piles) {
        Some(_) => tr("another move wins", "υπάρχει άλλη κίνηση που κερδίζει"),
        None => tr("no move wins here", "εδώ καμία κίνηση δεν κερδίζει"),
    };
    Some(tr(
        format!("leaving {left:?} loses: your opponent leaves {reply:?} and wins; {others}"),
        format!("αν αφήσεις {left:?}, χάνεις: ο αντίπαλος αφήνει {reply:?} και κερδίζει· {others}"),
    ))
}

fn why_illegal((a, b): Piles, (x, y): Piles) -> Option<&'static str> {
    if x < 0 || y < 0 {
        Some(tr("a pile cannot be negative", "ένας σωρός δεν μπορεί να γίνει αρνητικός"))
    } else if x > a || y > b {
        Some(tr(
            "a pile cannot grow; print the piles in the order of the input",
            "ένας σωρός δεν μπορεί να μεγαλώσει· τύπωσε τους σωρούς με τη σειρά της εισόδου",
        ))
    } else if (x, y) == (a, b) {
        Some(tr("you take no stone", "δεν παίρνεις καμία πέτρα"))
    } else if x < a && y < b && a - x != b - y {
        Some(tr(
            "you take different amounts from the two piles",
            "παίρνεις διαφορετικό πλήθος από τους δύο σωρούς",
        ))
    } else {
        None
    }
}

fn winning_move((a, b): Piles) -> Option<Piles> {
    let smaller = times_phi((a - b).abs());
    let diagonal = if a <= b { (smaller, smaller + b - a) } else { (smaller + a - b, smaller) };
    [diagonal, (a, partner(a)), (partner(b), b)]
        .into_iter()
        .find(|&left| why_illegal((a, b), left).is_none())
}

/// The one pile that makes a losing position with `pile`.
fn partner(pile: i64) -> i64 {
    let rank = times_phi(pile + 1) - (pile + 1);
    if times_phi(rank) == pile { pile + rank } else { rank }
}

fn times_phi(n: i64) -> i64 {
    (n + (5 * i128::from(n).pow(2)).isqrt() as i64) / 2
}
