//! Validates the lengths of the pieces.

use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    let n = input.int_line("n");
    input.ints_line(n as usize, "a");
    input.finish();
}
