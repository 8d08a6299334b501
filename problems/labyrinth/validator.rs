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
        input.require(row.chars().all(|cell| ".#SE".contains(cell)), "a cell must be ., #, S or E");
        input.newline();
        cells += &row;
    }
    input.require(cells.matches('S').count() == 1, "there must be exactly one S");
    input.require(cells.matches('E').count() == 1, "there must be exactly one E");
    input.bound("_walls", cells.contains('#').into());
    input.finish();
}
