//! Decides which of the submitted files is the output for each test.

use std::collections::HashMap;

use crate::engine::store::Store;
use crate::model::file_name::{flat_name, stem};
use crate::model::{Blob, Error, Problem, Result, Test, msg, text};

/// The output for each of `tests`, which are the problem's, or its samples alone.
pub fn match_outputs(
    store: &Store,
    problem: &Problem,
    outputs: &[(String, Blob)],
    tests: &[Test],
) -> Result<Vec<Option<Blob>>> {
    let names: Vec<_> = problem.tests.iter().map(|test| test.name.as_str()).collect();
    let owners = Owners::among(&names);
    let mut matched: Vec<Option<&(String, Blob)>> = vec![None; tests.len()];
    for output @ (file, _) in outputs {
        let Some(index) = owners.of(file).filter(|&index| index < tests.len()) else { continue };
        if let Some((first, _)) = matched[index].replace(output) {
            let test = &tests[index].name;
            let message = msg!("outputs-ambiguous", test, first, second = file);
            return Err(Error::user(message));
        }
    }
    // With the samples alone, `1.out` stands in for a missing `sample-1.out`.
    let owners = Owners::among(&names[..tests.len()]);
    for output @ (file, _) in outputs {
        if let Some(index) = owners.of(file) {
            matched[index].get_or_insert(output);
        }
    }
    let judged = |(output, test): (Option<&(String, Blob)>, &Test)| match output {
        None => Ok(None),
        // An answer that the reference wrote may have CRLF itself.
        Some((_, raw)) if problem.binary || *raw == test.answer => Ok(Some(raw.clone())),
        Some((_, raw)) => Ok(Some(store.put(text::normalized(store.open_file(raw)?))?)),
    };
    matched.into_iter().zip(tests).map(judged).collect()
}

/// The tests' positions, by the names that their outputs may bear.
#[derive(Default)]
struct Owners {
    exact: HashMap<String, usize>,
    /// `None` for a name that would fit several tests.
    loose: HashMap<String, Option<usize>>,
    /// Without the subtask's name. Empty unless they all differ.
    short: HashMap<String, usize>,
}

impl Owners {
    fn among(tests: &[&str]) -> Self {
        let mut owners = Self::default();
        for (index, test) in tests.iter().enumerate() {
            let flat = flat_name(test);
            let loose = owners.loose.entry(loosened(&flat));
            loose.and_modify(|one| *one = None).or_insert(Some(index));
            owners.short.insert(loosened(test.rsplit('/').next().unwrap_or_default()), index);
            owners.exact.insert(flat, index);
        }
        if owners.short.len() < tests.len() {
            owners.short.clear();
        }
        owners
    }

    fn of(&self, file: &str) -> Option<usize> {
        let name = stem(file);
        let loose = loosened(stem(file));
        let exact = self.exact.get(name).copied();
        exact.or_else(|| *self.loose.get(&loose)?).or_else(|| self.short.get(&loose).copied())
    }
}

/// `Output_03` is `3`.
fn loosened(name: &str) -> String {
    let name = name.to_lowercase();
    let rest =
        name.strip_prefix("output").map_or(&*name, |rest| rest.trim_start_matches(['_', '-']));
    rest.parse::<u64>().map_or_else(|_| rest.to_owned(), |number| number.to_string())
}
