//! Validates the bag and the beach.

use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    let n = input.int("n");
    input.space();
    input.int_line("b");
    input.ints_line(n as usize, "a");
    input.finish();
}
