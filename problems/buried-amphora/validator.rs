//! Validates the number of spots, and the amphora's spot.

use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    let n = input.int("n");
    input.space();
    input.int_in(1..=n, "spot");
    input.newline();
    input.finish();
}
