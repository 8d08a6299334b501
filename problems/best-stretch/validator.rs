//! Validates the profits and the events.

use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    let n = input.int("n");
    input.space();
    let q = input.int_line("q");
    input.ints_line(n as usize, "a");
    let mut asked = false;
    for _ in 0..q {
        let kind = input.int_in(1..=2, "the kind of event");
        input.space();
        let village = input.int_in(1..=n, "a village");
        input.space();
        if kind == 1 {
            input.int("a");
        } else {
            input.int_in(village..=n, "r");
            asked = true;
        }
        input.newline();
    }
    input.require(asked, "no event is a question");
    input.finish();
}
