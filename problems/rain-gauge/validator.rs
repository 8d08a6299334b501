//! Validates the rainfall and the queries.

use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    let n = input.int("n");
    input.space();
    let q = input.int_line("q");
    input.ints_line(n as usize, "a");
    let mut starts_later = false;
    for _ in 0..q {
        let left = input.int_in(1..=n, "l");
        input.space();
        input.int_in(left..=n, "r");
        input.newline();
        starts_later |= left > 1;
    }
    input.bound("_starts_later", i64::from(starts_later));
    input.finish();
}
