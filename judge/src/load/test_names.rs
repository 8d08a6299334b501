//! Gives each test a name of its own, also when it is written out flat.
//!
//! `samples/1.in`, `tests/sample/1.in` and `tests/sample-1.in` would all be `sample-1`, and one
//! could be shown, explained or answered in place of another.

use std::collections::HashSet;

use crate::model::file_name::flat_name;
use crate::model::{Input, TestSource};

/// Of the tests that share a name, one keeps it. A test under `tests/` gives way first, and is then
/// called by its path: students know the samples' names, and `hashes.toml` the generated tests'.
pub fn make_distinct(tests: &mut [TestSource]) {
    let is_under_tests =
        |test: &TestSource| test.group > 0 && matches!(test.input, Input::Stored(_));
    let mut by_precedence: Vec<_> = tests.iter_mut().collect();
    by_precedence.sort_by_key(|test| is_under_tests(test));
    let mut taken = HashSet::new();
    let clashing: Vec<_> =
        by_precedence.into_iter().filter(|test| !taken.insert(flat_name(&test.name))).collect();
    for test in clashing {
        let path = is_under_tests(test).then(|| format!("tests/{}", test.name));
        let numbered = (2..).map(|number| format!("{}-{number}", test.name));
        let free = path.into_iter().chain(numbered).find(|name| taken.insert(flat_name(name)));
        test.clashing_name = Some(std::mem::replace(&mut test.name, free.unwrap_or_default()));
    }
}
