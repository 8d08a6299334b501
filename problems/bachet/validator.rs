use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    for _ in 0..input.int_line("t") {
        input.int("n");
        input.space();
        input.int("k");
        input.newline();
    }
    input.finish();
}
