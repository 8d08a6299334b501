//! Validates the ballots of a vote.

use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    let n = input.int("n");
    input.space();
    let m = input.int("m");
    input.newline();
    for index in 0..n {
        if index > 0 {
            input.space();
        }
        input.int_in(0..=m, "v");
    }
    input.newline();
    input.finish();
}
