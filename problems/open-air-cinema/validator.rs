//! Validates the films, each of which ends after it starts.

use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    for _ in 0..input.int_line("n") {
        let start = input.int("s");
        input.space();
        let end = input.int("e");
        input.require(start < end, "a film must end after it starts");
        input.newline();
    }
    input.finish();
}
