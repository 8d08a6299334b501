//! Validates the heights and the walks.

use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    let n = input.int("n");
    input.space();
    let q = input.int_line("q");
    input.ints_line(n as usize, "h");
    for _ in 0..q {
        let l = input.int("l");
        input.space();
        input.int_in(l..=n, "r");
        input.newline();
    }
    input.finish();
}
