//! Validates a stairway, whose broken steps come in increasing order.

use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    let n = input.int("n");
    input.space();
    input.int("k");
    input.space();
    let m = input.int("m");
    input.newline();
    let mut previous = 0;
    for index in 0..m {
        if index > 0 {
            input.space();
        }
        previous = input.int_in(previous + 1..=n, "b");
    }
    input.newline();
    input.finish();
}
