use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    let mut sum_n = 0;
    for _ in 0..input.int_line("t") {
        let n = input.int_line("n");
        input.ints_line(n as usize, "a");
        sum_n += n;
    }
    input.bound("sum_n", sum_n);
    input.finish();
}
