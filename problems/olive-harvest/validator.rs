//! Validates the size of a crate and the olives of each tree.

use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    let n = input.int("n");
    input.space();
    input.int("k");
    input.newline();
    input.ints_line(n as usize, "a");
    input.finish();
}
