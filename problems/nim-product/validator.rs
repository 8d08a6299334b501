//! Validates pairs of factors.

use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    for _ in 0..input.int_line("t") {
        input.int("a");
        input.space();
        input.int("b");
        input.newline();
    }
    input.finish();
}
