// A mistake that the tests must catch: it starts from 0. See expected.toml.
pub fn largest(a: &[i64]) -> i64 {
    a.iter().copied().fold(0, i64::max)
}
