//! Validates the codes of the tickets sold and shown.

use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    let n = input.int("n");
    input.space();
    let m = input.int("m");
    input.newline();
    input.ints_line(n as usize, "c");
    input.ints_line(m as usize, "c");
    input.finish();
}
