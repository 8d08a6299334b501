//! Validates the numbers of villages and trucks, and the villages' needs.

use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    let n = input.int("n");
    input.space();
    input.int_line("k");
    input.ints_line(n as usize, "a");
    input.finish();
}
