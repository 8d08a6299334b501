//! Validates a capacity and a list of goods.

use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    let n = input.int("n");
    input.space();
    input.int("c");
    input.newline();
    for _ in 0..n {
        input.int("w");
        input.space();
        input.int("v");
        input.newline();
    }
    input.finish();
}
