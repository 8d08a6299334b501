//! Validates the passengers' weights, each of which a boat can carry.

use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    let n = input.int("n");
    input.space();
    let c = input.int("c");
    input.newline();
    for index in 0..n {
        if index > 0 {
            input.space();
        }
        input.int_in(1..=c, "w");
    }
    input.newline();
    input.finish();
}
