//! Validates positions of one line each: the number of parts, then their sizes.

use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    let mut total_parts = 0;
    for _ in 0..input.int_line("t") {
        let count = input.int("k");
        total_parts += count;
        input.space();
        input.ints_line(count as usize, "a");
    }
    input.bound("sum_k", total_parts);
    input.finish();
}
