//! Accepts any order of the steps that obeys every rule.

use kit::{Checker, Tokens, fail, reject, tr};

const MOST_STEPS_SHOWN: usize = 12;

fn main() {
    let mut checker = Checker::from_env();
    let n = checker.input.int() as usize;
    let m = checker.input.int();
    let rules: Vec<_> =
        (0..m).map(|_| (checker.input.int() as usize, checker.input.int() as usize)).collect();
    let answer = read_order(&mut checker.answer, n, &rules, "");
    let remark = match answer {
        Some(_) => "",
        None => tr("; no order obeys all the rules", "· καμία σειρά δεν τηρεί όλους τους κανόνες"),
    };
    match (read_order(&mut checker.output, n, &rules, remark), answer) {
        (Some(_), None) => fail("the reference missed an order"),
        (None, Some(order)) => {
            let reason =
                tr("you print NO, but there is an order", "τυπώνεις NO, αλλά υπάρχει σειρά");
            reject(&format!("{reason}{}", shown(&order)))
        }
        _ => checker.finish(),
    }
}

/// The order after `YES`, or `None` for `NO`. A faulty order is blamed on its writer, with `remark`.
fn read_order(
    tokens: &mut Tokens,
    n: usize,
    rules: &[(usize, usize)],
    remark: &str,
) -> Option<Vec<usize>> {
    if tokens.one_of(&["YES", "NO"]) == 1 {
        return None;
    }
    let mut place = vec![None; n + 1];
    let mut order = Vec::new();
    for index in 0..n {
        let step = tokens.int_in(1..=n as i64, tr("a step", "ένα βήμα")) as usize;
        if place[step].replace(index).is_some() {
            tokens.blame(&tr(
                format!("step {step} is done twice{remark}"),
                format!("το βήμα {step} γίνεται δύο φορές{remark}"),
            ));
        }
        order.push(step);
    }
    if let Some((a, b)) = rules.iter().find(|&&(a, b)| place[a] > place[b]) {
        tokens.blame(&tr(
            format!("step {a} must come before step {b}, but comes after it{remark}"),
            format!("το βήμα {a} πρέπει να γίνει πριν από το {b}, αλλά γίνεται μετά{remark}"),
        ));
    }
    Some(order)
}

/// The order after a colon, or nothing when it is too long to read.
fn shown(order: &[usize]) -> String {
    if order.len() > MOST_STEPS_SHOWN {
        return String::new();
    }
    let steps: Vec<String> = order.iter().map(usize::to_string).collect();
    format!(": {}", steps.join(" "))
}
