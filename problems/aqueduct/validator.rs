//! Validates the delays, the tree of channels and the events.

use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    let n = input.int("n");
    input.space();
    let q = input.int_line("q");
    input.ints_line(n as usize, "a");
    let mut neighbours = vec![Vec::new(); n as usize + 1];
    for _ in 1..n {
        let u = input.int_in(1..=n, "a cistern") as usize;
        input.space();
        let v = input.int_in(1..=n, "a cistern") as usize;
        input.newline();
        neighbours[u].push(v);
        neighbours[v].push(u);
    }
    let mut reached = vec![false; n as usize + 1];
    let mut waiting = vec![1];
    while let Some(cistern) = waiting.pop() {
        if !std::mem::replace(&mut reached[cistern], true) {
            waiting.extend(&neighbours[cistern]);
        }
    }
    input.require(!reached[1..].contains(&false), "the channels do not form a tree");
    let branches = neighbours[1].len() > 1 || neighbours.iter().any(|list| list.len() > 2);
    input.bound("_branches", i64::from(branches));
    let mut asked = false;
    for _ in 0..q {
        let kind = input.int_in(1..=2, "the kind of event");
        input.space();
        input.int_in(1..=n, "a cistern");
        if kind == 1 {
            input.space();
            input.int("a");
        }
        input.newline();
        asked |= kind == 2;
    }
    input.require(asked, "no event is a question");
    input.finish();
}
