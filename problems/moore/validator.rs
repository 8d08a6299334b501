use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    let mut total_piles = 0;
    for _ in 0..input.int_line("t") {
        let count = input.int("k");
        total_piles += count;
        input.space();
        input.int_line("m");
        input.ints_line(count as usize, "a");
    }
    input.bound("sum_k", total_piles);
    input.finish();
}
