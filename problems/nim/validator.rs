//! Validates lists of piles. With the argument `misere`, every case must hold a stone.

use kit::Validator;

fn main() {
    let needs_a_stone = std::env::args().skip(1).any(|arg| arg == "misere");
    let mut input = Validator::from_env();
    let mut total_piles = 0;
    for _ in 0..input.int_line("t") {
        let count = input.int_line("k");
        total_piles += count;
        let piles = input.ints_line(count as usize, "a");
        let has_a_stone = piles.iter().any(|&pile| pile > 0);
        input.require(has_a_stone || !needs_a_stone, "the case above has no stones");
    }
    input.bound("sum_k", total_piles);
    input.finish();
}
