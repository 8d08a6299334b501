//! Validates the shifts, each of which lies within the exhibition.

use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    let n = input.int("n");
    input.space();
    let t = input.int("t");
    input.space();
    input.int("k");
    input.newline();
    for _ in 0..n {
        let start = input.int_in(0..=t - 1, "s");
        input.space();
        input.int_in(start + 1..=t, "e");
        input.newline();
    }
    input.finish();
}
