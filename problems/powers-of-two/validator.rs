use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    let mut sum_d = 0;
    for _ in 0..input.int_line("t") {
        let n = input.word();
        input.require(n.bytes().all(|byte| byte.is_ascii_digit()), "n must hold only digits");
        input.require(n == "0" || !n.starts_with('0'), "n has a leading zero");
        input.bound("d", n.len() as i64);
        input.newline();
        sum_d += n.len() as i64;
    }
    input.bound("sum_d", sum_d);
    input.finish();
}
