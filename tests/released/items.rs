//! What the lists of public Rust items are written with. They are compiled, and never run.

pub fn has_type<T>(_: T) {}

/// Stands for a value of whatever type is needed.
pub fn any<T>() -> T {
    unreachable!("the lists of items are never run")
}
