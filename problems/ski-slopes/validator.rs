//! Validates slopes, which must form no cycle.

use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    let n = input.int("n");
    input.space();
    let m = input.int("m");
    input.newline();
    let mut below = vec![Vec::new(); n as usize + 1];
    let mut waiting = vec![0; n as usize + 1];
    for _ in 0..m {
        let a = input.int_in(1..=n, "a");
        input.space();
        let b = input.int_in(1..=n, "b");
        input.space();
        input.int("w");
        input.newline();
        input.require(a != b, "a and b must differ");
        below[a as usize].push(b as usize);
        waiting[b as usize] += 1;
    }
    let mut ready: Vec<usize> = (1..=n as usize).filter(|&hut| waiting[hut] == 0).collect();
    while let Some(hut) = ready.pop() {
        for &to in &below[hut] {
            waiting[to] -= 1;
            if waiting[to] == 0 {
                ready.push(to);
            }
        }
    }
    input.require(waiting.iter().all(|&count| count == 0), "the slopes form a cycle");
    input.finish();
}
