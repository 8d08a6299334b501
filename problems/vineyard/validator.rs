//! Validates the grid and the plots.

use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    let n = input.int("n");
    input.space();
    let m = input.int("m");
    input.space();
    let q = input.int_line("q");
    for _ in 0..n {
        input.ints_line(m as usize, "a");
    }
    let mut off_corner = false;
    for _ in 0..q {
        let top = input.int_in(1..=n, "r1");
        input.space();
        let left = input.int_in(1..=m, "c1");
        input.space();
        input.int_in(top..=n, "r2");
        input.space();
        input.int_in(left..=m, "c2");
        input.newline();
        off_corner |= (top, left) != (1, 1);
    }
    input.bound("_off_corner", i64::from(off_corner));
    input.finish();
}
