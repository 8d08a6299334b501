//! Validates a tree of parents and children whose root is 1, and the questions.

use kit::Validator;

fn pair(input: &mut Validator, n: i64) -> (usize, usize) {
    let first = input.int_in(1..=n, "a person");
    input.space();
    let second = input.int_in(1..=n, "a person");
    input.newline();
    (first as usize, second as usize)
}

fn main() {
    let mut input = Validator::from_env();
    let n = input.int("n");
    input.space();
    let q = input.int_line("q");
    let mut children = vec![Vec::new(); n as usize + 1];
    let mut has_parent = vec![false; n as usize + 1];
    for _ in 1..n {
        let (parent, child) = pair(&mut input, n);
        input.require(child != 1, "the founder has a parent");
        input.require(!has_parent[child], "someone has two parents");
        has_parent[child] = true;
        children[parent].push(child);
    }
    let (mut waiting, mut reached) = (vec![1], 0);
    while let Some(person) = waiting.pop() {
        reached += 1;
        waiting.extend(&children[person]);
    }
    input.require(reached == n, "someone does not descend from the founder");
    input.bound("_branches", i64::from(children.iter().any(|list| list.len() > 1)));
    for _ in 0..q {
        pair(&mut input, n);
    }
    input.finish();
}
