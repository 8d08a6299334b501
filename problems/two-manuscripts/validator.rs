//! Validates two texts of small Latin letters, and their lengths.

use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    let n = input.int("n");
    input.space();
    let m = input.int("m");
    input.newline();
    for length in [n, m] {
        let text = input.word();
        input.require(text.len() as i64 == length, "a text must have its stated length");
        input.require(
            text.bytes().all(|letter| letter.is_ascii_lowercase()),
            "a text may hold only a to z",
        );
        input.newline();
    }
    input.finish();
}
