//! Validates the list of speeds.

use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    let n = input.int_line("n");
    input.ints_line(n as usize, "v");
    input.finish();
}
