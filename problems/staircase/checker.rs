//! Accepts any winning move, from an odd step or an even one.

use kit::{Checker, Tokens, reject, tr};

/// A step and how many coins to move from it, if the position is a win.
fn winning_move(coins: &[i64]) -> Option<(usize, i64)> {
    let mut odd_steps = (1..coins.len()).step_by(2);
    let nim_sum = odd_steps.clone().fold(0, |sum, step| sum ^ coins[step]);
    let step = odd_steps.find(|&step| coins[step] ^ nim_sum < coins[step])?;
    Some((step, coins[step] - (coins[step] ^ nim_sum)))
}

/// Plays the move, or says why it is illegal.
fn play(coins: &mut [i64], step: i64, count: i64) -> Result<(), String> {
    let top = coins.len() as i64 - 1;
    if step == 0 {
        return Err(tr(
            "coins on step 0 cannot move",
            "τα νομίσματα του σκαλιού 0 δεν μετακινούνται",
        )
        .into());
    }
    if !(1..=top).contains(&step) {
        return Err(tr(
            format!("there is no step {step}; the top one is {top}"),
            format!("δεν υπάρχει σκαλί {step}· το ψηλότερο είναι το {top}"),
        ));
    }
    if count < 1 {
        return Err(
            tr("at least one coin must move", "πρέπει να κατέβει τουλάχιστον ένα νόμισμα").into()
        );
    }
    let step = step as usize;
    let held = coins[step];
    if count > held {
        return Err(tr(
            format!("step {step} has too few coins: it holds {held}"),
            format!("τα νομίσματα του σκαλιού {step} δεν φτάνουν: έχει {held}"),
        ));
    }
    coins[step] -= count;
    coins[step - 1] += count;
    Ok(())
}

fn describe((step, count): (usize, i64)) -> String {
    let below = step - 1;
    let noun =
        if count == 1 { tr("coin", "νόμισμα") } else { tr("coins", "νομίσματα") };
    tr(
        format!("moving {count} {noun} from step {step} to step {below}"),
        format!("κατεβάζοντας {count} {noun} από το σκαλί {step} στο σκαλί {below}"),
    )
}

fn check(mut coins: Vec<i64>, output: &mut Tokens) -> Result<(), String> {
    if output.one_of(&["LOSE", "WIN"]) == 0 {
        let Some(missed) = winning_move(&coins).map(describe) else { return Ok(()) };
        return Err(tr(
            format!("you print LOSE, but you can win by {missed}"),
            format!("τυπώνεις LOSE, αλλά μπορείς να κερδίσεις {missed}"),
        ));
    }
    let (step, count) = (output.int(), output.int());
    play(&mut coins, step, count).map_err(|reason| {
        tr(
            format!("WIN {step} {count} is illegal: {reason}"),
            format!("η κίνηση WIN {step} {count} δεν επιτρέπεται: {reason}"),
        )
    })?;
    let Some(reply) = winning_move(&coins).map(describe) else { return Ok(()) };
    Err(tr(
        format!("after WIN {step} {count}, your opponent wins by {reply}"),
        format!("μετά την κίνηση WIN {step} {count}, ο αντίπαλος κερδίζει {reply}"),
    ))
}

fn main() {
    let mut checker = Checker::from_env();
    for case in 1..=checker.input.int() {
        let n = checker.input.int() as usize;
        if let Err(reason) = check(checker.input.ints(n), &mut checker.output) {
            reject(&format!("{} {case}: {reason}", tr("case", "περίπτωση")));
        }
    }
    checker.finish()
}
