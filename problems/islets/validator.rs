use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    let rows = input.int("r");
    input.space();
    let cols = input.int("c") as usize;
    input.newline();
    for _ in 0..rows {
        let row = input.word();
        input.require(row.len() == cols, "a row must have c cells");
        input.require(row.chars().all(|cell| ".#".contains(cell)), "a cell must be . or #");
        input.newline();
    }
    input.finish();
}
