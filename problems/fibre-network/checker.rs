//! Accepts any cheapest set of cables that connects the villages.

use kit::{Checker, Tokens, fail, reject, tr};

struct Cable {
    a: usize,
    b: usize,
    cost: i64,
}

fn main() {
    let mut checker = Checker::from_env();
    let input = &mut checker.input;
    let (n, m) = (input.int() as usize, input.int());
    let cables: Vec<Cable> = (0..m)
        .map(|_| Cable { a: input.int() as usize, b: input.int() as usize, cost: input.int() })
        .collect();
    let least = read_network(&mut checker.answer, n, &cables, "");
    let remark = match least {
        Some(_) => "",
        None => {
            tr("; the villages cannot all be connected", "· δεν γίνεται να συνδεθούν όλα τα χωριά")
        }
    };
    match (read_network(&mut checker.output, n, &cables, remark), least) {
        (total, least) if total == least => checker.finish(),
        (None, Some(least)) => reject(&tr(
            format!("you print -1, but the villages can be connected at a cost of {least}"),
            format!("τυπώνεις -1, αλλά τα χωριά μπορούν να συνδεθούν με κόστος {least}"),
        )),
        (Some(total), Some(least)) if total > least => reject(&tr(
            format!("your cables cost {total}, but {least} is enough"),
            format!("τα καλώδιά σου κοστίζουν {total}, αλλά αρκεί κόστος {least}"),
        )),
        _ => fail("the reference missed a better network"),
    }
}

/// The cost of the network, or `None` for -1. A faulty network is blamed on its writer, with `remark`.
fn read_network(tokens: &mut Tokens, n: usize, cables: &[Cable], remark: &str) -> Option<i64> {
    let claimed = tokens.int();
    if claimed == -1 {
        return None;
    }
    let mut parent: Vec<usize> = (0..=n).collect();
    let mut chosen = vec![false; cables.len()];
    let mut total = 0;
    while let Some(word) = tokens.next_word() {
        let is_cable =
            |number: &usize| (1..=cables.len()).contains(number) && number.to_string() == word;
        let Some(number) = word.parse().ok().filter(is_cable) else {
            let m = cables.len();
            tokens.blame(&tr(
                format!("after the cost, print only numbers of cables, from 1 to {m}"),
                format!("μετά το κόστος τύπωσε μόνο αριθμούς καλωδίων, από 1 έως {m}"),
            ))
        };
        if std::mem::replace(&mut chosen[number - 1], true) {
            tokens.blame(&tr(
                format!("cable {number} is chosen twice"),
                format!("το καλώδιο {number} επιλέγεται δύο φορές"),
            ));
        }
        let cable = &cables[number - 1];
        let (first, second) = (root(&mut parent, cable.a), root(&mut parent, cable.b));
        parent[first] = second;
        total += cable.cost;
    }
    let home = root(&mut parent, 1);
    if let Some(village) = (2..=n).find(|&village| root(&mut parent, village) != home) {
        tokens.blame(&tr(
            format!("your cables do not connect village {village} to village 1{remark}"),
            format!("τα καλώδιά σου δεν συνδέουν το χωριό {village} με το χωριό 1{remark}"),
        ));
    }
    if total != claimed {
        tokens.blame(&tr(
            format!("you print the cost {claimed}, but your cables cost {total}"),
            format!("τυπώνεις κόστος {claimed}, αλλά τα καλώδιά σου κοστίζουν {total}"),
        ));
    }
    Some(total)
}

fn root(parent: &mut [usize], mut village: usize) -> usize {
    while parent[village] != village {
        parent[village] = parent[parent[village]];
        village = parent[village];
    }
    village
}
