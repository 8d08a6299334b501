// The grader has `main`, and does all the reading and printing.
pub fn nim_product(a: u64, b: u64) -> u64 {
    todo!("the nim product of {a} and {b}")
}
