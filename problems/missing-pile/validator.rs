use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    let mut total_piles = 0;
    for _ in 0..input.int_line("t") {
        let count = input.int("k");
        input.space();
        input.int_line("s");
        input.ints_line(count as usize, "a");
        total_piles += count;
    }
    input.bound("sum_k", total_piles);
    input.finish();
}
