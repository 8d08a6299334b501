use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    let count = input.int_line("k");
    let takes = input.ints_line(count as usize, "s");
    input.require(takes.is_sorted_by(|a, b| a < b), "the moves above must rise strictly");
    for _ in 0..input.int_line("t") {
        input.int_line("n");
    }
    input.finish();
}
