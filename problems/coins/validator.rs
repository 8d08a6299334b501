//! Validates lists of heads, whose places must rise.

use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    let mut total_heads = 0;
    for _ in 0..input.int_line("t") {
        let count = input.int_line("k");
        total_heads += count;
        let heads = input.ints_line(count as usize, "p");
        let rises = heads.windows(2).all(|pair| pair[0] < pair[1]);
        input.require(rises, "the places above do not rise");
    }
    input.bound("sum_k", total_heads);
    input.finish();
}
