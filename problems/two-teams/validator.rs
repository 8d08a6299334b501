use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    let n = input.int("n");
    input.space();
    for _ in 0..input.int_line("m") {
        let u = input.int_in(1..=n, "u");
        input.space();
        let v = input.int_in(1..=n, "v");
        input.require(u != v, "the two rivals must differ");
        input.newline();
    }
    input.finish();
}
