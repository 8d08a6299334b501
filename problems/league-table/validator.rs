//! Validates the points and goals of each team.

use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    for _ in 0..input.int_line("n") {
        input.int("p");
        input.space();
        input.int("f");
        input.space();
        input.int("a");
        input.newline();
    }
    input.finish();
}
