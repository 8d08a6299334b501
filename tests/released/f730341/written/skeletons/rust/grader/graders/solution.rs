/// Returns the largest integer of `a`.
pub fn largest(a: &[i64]) -> i64 {
    // Your solution goes here.
    a[0]
}
