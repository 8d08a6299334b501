//! Validates the jobs.

use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    let n = input.int("n");
    input.space();
    let (mut asked, mut levelling) = (false, false);
    for _ in 0..input.int_line("q") {
        let kind = input.int_in(1..=3, "the kind of job");
        input.space();
        let l = input.int_in(1..=n, "l");
        input.space();
        input.int_in(l..=n, "r");
        if kind != 3 {
            input.space();
            input.int("x");
        }
        input.newline();
        levelling |= kind == 2;
        asked |= kind == 3;
    }
    input.require(asked, "no job is of the third kind");
    input.bound("_levelling", i64::from(levelling));
    input.finish();
}
