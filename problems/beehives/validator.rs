//! Validates the grader's calls.

use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    let n = input.int("n");
    input.space();
    let (mut asked, mut mixed) = (false, false);
    for _ in 0..input.int_line("q") {
        let kind = input.int_in(1..=2, "the kind of call");
        input.space();
        let hive = input.int_in(0..=n - 1, "a hive");
        input.space();
        if kind == 1 {
            input.int("w");
            mixed |= asked;
        } else {
            input.int_in(hive..=n - 1, "the last hive");
            asked = true;
        }
        input.newline();
    }
    input.require(asked, "no call asks for a total");
    input.bound("_mixed", i64::from(mixed));
    input.finish();
}
