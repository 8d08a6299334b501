//! Validates the temperatures and the window's length.

use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    let n = input.int("n");
    input.space();
    let k = input.int("k");
    input.require(k <= n, "k is greater than n");
    input.newline();
    input.ints_line(n as usize, "t");
    input.finish();
}
