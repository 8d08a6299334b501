//! Accepts any division that keeps all rivals apart.

use kit::{Checker, Tokens, fail, reject, tr};

fn main() {
    let mut checker = Checker::from_env();
    let children = checker.input.int() as usize;
    let pairs = checker.input.int() as usize;
    let ends = checker.input.ints(2 * pairs);
    let possible = divides(&mut checker.answer, children, &ends);
    match (divides(&mut checker.output, children, &ends), possible) {
        (false, true) => reject(tr(
            "you print IMPOSSIBLE, but the children can be divided",
            "τυπώνεις IMPOSSIBLE, αλλά τα παιδιά μπορούν να χωριστούν",
        )),
        (true, false) => fail("the output has a division, and the reference has none"),
        _ => checker.finish(),
    }
}

/// Reads a valid division, or else IMPOSSIBLE. `ends` holds the pairs one after another.
fn divides(tokens: &mut Tokens, children: usize, ends: &[i64]) -> bool {
    let mut teams = Vec::new();
    for child in 1..=children {
        match tokens.word().as_str() {
            "IMPOSSIBLE" if child == 1 => return false,
            "1" => teams.push(1),
            "2" => teams.push(2),
            _ => tokens.blame(&tr(
                format!("the team of child {child} is neither 1 nor 2"),
                format!("η ομάδα του παιδιού {child} δεν είναι ούτε 1 ούτε 2"),
            )),
        }
    }
    for pair in ends.chunks(2) {
        let (u, v) = (pair[0] as usize, pair[1] as usize);
        let team = teams[u - 1];
        if team == teams[v - 1] {
            tokens.blame(&tr(
                format!("the rivals {u} and {v} are both in team {team}"),
                format!("οι αντίπαλοι {u} και {v} είναι και οι δύο στην ομάδα {team}"),
            ));
        }
    }
    true
}
