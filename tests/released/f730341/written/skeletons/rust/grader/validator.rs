// Accepts only a well-formed input. Ask for every token, space and line break of your format.
fn main() {
    let mut test = kit::Validator::from_env();
    let n = test.int_line("n");
    test.ints_line(n as usize, "a");
    test.finish();
}
