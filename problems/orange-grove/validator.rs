//! Validates a grid of digits and rocks.

use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    let n = input.int("n");
    input.space();
    let m = input.int("m") as usize;
    input.newline();
    for _ in 0..n {
        let row = input.word();
        input.require(row.len() == m, "a row must have m characters");
        for cell in row.bytes().filter(|&cell| cell != b'#') {
            input.require(cell.is_ascii_digit(), "a cell must be a digit or #");
            input.bound("a", i64::from(cell - b'0'));
        }
        input.newline();
    }
    input.finish();
}
