//! Validates a list of requests.

use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    for _ in 0..input.int_line("n") {
        let start = input.int("t");
        input.space();
        let end = input.int("t");
        input.require(start <= end, "a request ends before it starts");
        input.space();
        input.int("p");
        input.newline();
    }
    input.finish();
}
