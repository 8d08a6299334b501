use kit::Validator;

const RULES: [&str; 4] = ["NIM", "BACHET", "POWERS", "HALF"];

fn main() {
    let mut input = Validator::from_env();
    let mut total_piles = 0;
    for _ in 0..input.int_line("t") {
        let count = input.int_line("k");
        total_piles += count;
        for _ in 0..count {
            let rule = input.word();
            let number = RULES.iter().position(|&known| known == rule).map_or(0, |index| index + 1);
            input.require(number > 0, "expected NIM, BACHET, POWERS or HALF");
            input.bound("_rule", number as i64);
            input.space();
            input.int("a");
            if rule == "BACHET" {
                input.space();
                input.int("b");
            }
            input.newline();
        }
    }
    input.bound("sum_k", total_piles);
    input.finish();
}
