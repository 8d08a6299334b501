use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    let count = input.int_line("n");
    input.ints_line(count as usize, "h");
    input.finish();
}
