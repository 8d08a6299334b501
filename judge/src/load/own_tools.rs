//! Puts the student's own programs in place of a problem's, or where it has none.

use std::path::{Path, PathBuf};

use super::improvised::seeded_test;
use crate::model::{Call, Compare, Error, Flags, Problem, Result, Submission, TaskType, msg};

/// What the student brings to a problem. Whatever is `None` stays as the problem has it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct OwnTools {
    /// It gets a seed as its argument, and prints an input.
    pub generator: Option<PathBuf>,
    /// A solution that is trusted to be right.
    pub brute: Option<PathBuf>,
    /// It exits with 0 for a fair input.
    pub validator: Option<PathBuf>,
    /// It is called as testlib's are.
    pub checker: Option<PathBuf>,
    /// How far a number may be from the answer's.
    pub tolerance: Option<f64>,
    /// Whether capital and small letters count as the same.
    pub ignores_case: bool,
}

impl Problem {
    /// Has the one of its [`OwnTools`] that was read as this submission built with the same files.
    pub fn add_own_source(&mut self, tool: &Submission) {
        self.own_sources.extend(tool.source_file().cloned());
    }

    /// Takes them, for judging the samples or for `stress`. A generator replaces the hidden tests.
    pub fn use_own_tools(&mut self, tools: &OwnTools) -> Result<()> {
        let call = |file: &Option<PathBuf>| file.as_deref().map(own_call).transpose();
        if let Some(generator) = call(&tools.generator)? {
            self.tests.truncate(self.groups[0].tests.len());
            self.tests.push(seeded_test(generator));
            self.groups[1..].iter_mut().for_each(|subtask| subtask.tests.clear());
        }
        self.reference = call(&tools.brute)?.or(self.reference.take());
        if let Some(validator) = call(&tools.validator)? {
            self.validators = vec![validator];
            self.validators_left_out.clear();
            self.groups.iter_mut().for_each(|group| group.validator_args = Default::default());
        }
        let task = match (call(&tools.checker)?, tools.tolerance) {
            (Some(checker), _) => TaskType::TestlibChecker { checker, full_points: 1.0 },
            (None, tolerance) if tools.ignores_case => TaskType::Compare(Compare::Icpc(Flags {
                absolute: tolerance,
                relative: tolerance,
                ..Flags::default()
            })),
            (None, Some(tolerance)) => TaskType::Compare(Compare::Floats { tolerance }),
            (None, None) => return Ok(()),
        };
        if self.task.is_dialogue() {
            return Err(Error::user(msg!("own-checker-in-dialogue", problem = self.id)));
        }
        self.task = task;
        for test in &mut self.tests {
            test.overrides.compare = None;
            test.overrides.checker_args = None;
        }
        Ok(())
    }
}

fn own_call(file: &Path) -> Result<Call> {
    let found = file.metadata().and_then(|_| std::path::absolute(file));
    let absolute = found.map_err(|error| Error::unreadable(file, &error))?;
    Ok(Call::new(absolute.to_string_lossy().into_owned(), Vec::new()))
}
