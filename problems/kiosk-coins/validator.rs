//! Validates an amount and a list of different coins.

use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    let n = input.int("n") as usize;
    input.space();
    input.int("x");
    input.newline();
    let mut coins = input.ints_line(n, "c");
    coins.sort_unstable();
    coins.dedup();
    input.require(coins.len() == n, "two coins have the same value");
    input.finish();
}
