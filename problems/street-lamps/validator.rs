//! Validates the orders.

use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    let n = input.int("n");
    input.space();
    let mut ends_early = false;
    for _ in 0..input.int_line("m") {
        let left = input.int_in(1..=n, "l");
        input.space();
        ends_early |= input.int_in(left..=n, "r") < n;
        input.space();
        input.int_line("w");
    }
    input.bound("_ends_early", i64::from(ends_early));
    input.finish();
}
