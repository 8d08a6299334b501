//! Validates the buses, and the number of vouchers.

use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    let n = input.int("n");
    input.space();
    let m = input.int("m");
    input.space();
    input.int("k");
    input.newline();
    for _ in 0..m {
        let a = input.int_in(1..=n, "a");
        input.space();
        let b = input.int_in(1..=n, "b");
        input.space();
        input.int("w");
        input.newline();
        input.require(a != b, "a and b must differ");
    }
    input.finish();
}
