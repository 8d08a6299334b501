//! The bounds of `problem.toml`, as narrowed by the subtask that a test belongs to.

use std::ops::RangeInclusive;

use crate::fail;

/// Named integer ranges. Asking for a name that `problem.toml` lacks ends the program.
pub struct Bounds(Vec<(String, RangeInclusive<i64>)>);

impl Bounds {
    /// Reads `AGON_BOUNDS`, which the judge sets to text such as `t=1..100 n=0..5`.
    pub fn from_env() -> Self {
        let text = std::env::var("AGON_BOUNDS").unwrap_or_default();
        Self::parse(&text).unwrap_or_else(|| fail(&format!("AGON_BOUNDS is malformed: {text}")))
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        let entry = |entry: &str| {
            let (name, range) = entry.split_once('=')?;
            let (min, max) = range.split_once("..")?;
            Some((name.to_owned(), min.parse().ok()?..=max.parse().ok()?))
        };
        text.split_whitespace().map(entry).collect::<Option<_>>().map(Self)
    }

    pub fn range(&self, name: &str) -> RangeInclusive<i64> {
        match self.0.iter().find(|(known, _)| known == name) {
            Some((_, range)) => range.clone(),
            None => fail(&format!("problem.toml has no bound named {name}")),
        }
    }

    pub fn min(&self, name: &str) -> i64 {
        *self.range(name).start()
    }

    pub fn max(&self, name: &str) -> i64 {
        *self.range(name).end()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_negative_and_large_bounds() {
        let bounds = Bounds::parse("x=-5..-1 n=0..1000000000000000000").unwrap();
        assert_eq!(bounds.range("x"), -5..=-1);
        assert_eq!(bounds.max("n"), 10i64.pow(18));
        assert!(Bounds::parse("n=1").is_none());
    }
}
