//! What a grammar read in a valid input, and where.

use std::ops::Range;
use std::sync::Arc;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trace {
    /// In the input's order.
    pub values: Vec<ReadValue>,
    /// In order of their start, so an outer loop comes before those inside it.
    pub loops: Vec<ReadLoop>,
}

/// What one `INT`, `FLOAT` or `REGEX` read.
#[derive(Clone, Debug, PartialEq)]
pub struct ReadValue {
    /// In bytes.
    pub span: Range<usize>,
    /// Its variable, without indices.
    pub name: Option<Arc<str>>,
    /// The same for all that one command of the grammar read.
    pub command: usize,
    /// Of an `INT`, saturated.
    pub range: Option<(i128, i128)>,
    /// The position in [`Trace::values`] of a value that its upper bound uses, as in `INT(0, n-1)`.
    pub max_from: Option<usize>,
}

/// One run of a `REP` or a `WHILE`.
#[derive(Clone, Debug, PartialEq)]
pub struct ReadLoop {
    /// The positions in [`Trace::values`] of the values that its count uses, also through `SET`.
    pub count_from: Vec<usize>,
    /// The bytes of each turn, without the separators.
    pub items: Vec<Range<usize>>,
}

impl Trace {
    pub fn count_of_integers(&self) -> usize {
        self.values.iter().filter(|value| value.range.is_some()).count()
    }

    pub(super) fn can_slice(&self, input: &str) -> bool {
        let items = self.loops.iter().flat_map(|read| &read.items);
        let mut spans = self.values.iter().map(|value| &value.span).chain(items);
        spans.all(|span| input.get(span.clone()).is_some())
    }
}
