//! Accepts any seating of all the passengers in the fewest boats.

use kit::{Checker, Tokens, fail, reject, tr};

fn main() {
    let mut checker = Checker::from_env();
    let (n, capacity) = (checker.input.int(), checker.input.int());
    let weights = checker.input.ints(n as usize);
    let fewest = read_boats(&mut checker.answer, &weights, capacity);
    let used = read_boats(&mut checker.output, &weights, capacity);
    if used < fewest {
        fail(&format!("the reference uses {fewest} boats, but {used} are enough"));
    }
    if used > fewest {
        reject(&tr(
            format!("you use {used} boats, but everyone fits in {fewest}"),
            format!("χρησιμοποιείς {used} βάρκες, αλλά όλοι χωρούν σε {fewest}"),
        ));
    }
    checker.finish()
}

/// The number of boats, if they carry everyone safely.
fn read_boats(tokens: &mut Tokens, weights: &[i64], capacity: i64) -> i64 {
    let n = weights.len() as i64;
    let boats = tokens.int_in(0..=n, tr("the number of boats", "το πλήθος των βαρκών"));
    let mut seated = vec![false; weights.len()];
    for boat in 1..=boats {
        let seats = [(); 2].map(|()| tokens.int_in(0..=n, tr("passenger", "επιβάτης")));
        let mut load = 0;
        for passenger in seats.into_iter().filter(|&seat| seat != 0) {
            let index = passenger as usize - 1;
            if std::mem::replace(&mut seated[index], true) {
                tokens.blame(&tr(
                    format!("boat {boat}: passenger {passenger} already has a seat"),
                    format!("βάρκα {boat}: ο επιβάτης {passenger} έχει ήδη θέση"),
                ));
            }
            load += weights[index];
        }
        if load > capacity {
            let [one, other] = seats;
            tokens.blame(&tr(
                format!("boat {boat}: passengers {one} and {other} weigh {load}, more than {capacity}"),
                format!("βάρκα {boat}: οι επιβάτες {one} και {other} ζυγίζουν {load}, πάνω από {capacity}"),
            ));
        }
    }
    if let Some(passenger) = (1..=n).find(|&passenger| !seated[passenger as usize - 1]) {
        tokens.blame(&tr(
            format!("passenger {passenger} is in no boat"),
            format!("ο επιβάτης {passenger} δεν είναι σε καμία βάρκα"),
        ));
    }
    boats
}
