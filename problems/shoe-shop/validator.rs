//! Validates the prices and the customers' ranges.

use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    let n = input.int("n");
    input.space();
    let q = input.int_line("q");
    input.ints_line(n as usize, "p");
    for _ in 0..q {
        let low = input.int("p");
        input.space();
        let high = input.int_line("p");
        input.require(low <= high, "l is greater than r");
    }
    input.finish();
}
