use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    let rows = input.int("r");
    input.space();
    let cols = input.int("c") as usize;
    input.newline();
    let mut cells = String::new();
    for _ in 0..rows {
        let row = input.word();
        input.require(row.len() == cols, "a row must have c cells");
        input.require(row.chars().all(|cell| ".#F".contains(cell)), "a cell must be ., # or F");
        input.newline();
        cells += &row;
    }
    input.bound("_many_fires", (cells.matches('F').count() > 1).into());
    input.finish();
}
