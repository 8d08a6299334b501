use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    for _ in 0..input.int_line("t") {
        input.int("n");
        input.space();
        let count = input.int("k");
        input.space();
        let takes = input.ints_line(count as usize, "s");
        input.require(takes.is_sorted_by(|a, b| a < b), "the moves above must rise strictly");
    }
    input.finish();
}
