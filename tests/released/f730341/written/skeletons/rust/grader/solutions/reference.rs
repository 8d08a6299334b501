// The right solution, which writes the answers.
pub fn largest(a: &[i64]) -> i64 {
    a.iter().copied().max().unwrap()
}
