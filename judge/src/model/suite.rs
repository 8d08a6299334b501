//! A problem with its tests made: everything that judging needs of it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Blob, Overrides, Rules, Subtask, TaskType, Tool};

/// It names files by digest, and holds no path but for messages.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Suite {
    pub problem: String,
    pub rules: Rules,
    /// The samples, then the subtasks.
    pub groups: Vec<Subtask>,
    pub tests: Vec<Test>,
    pub task: TaskType<Tool>,
    /// The programs of formulas, by file.
    pub scorers: BTreeMap<String, Tool>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Test {
    pub name: String,
    pub group: usize,
    pub input: Blob,
    pub answer: Blob,
    pub overrides: Overrides,
    /// For the submission's working folder.
    pub files: Vec<(String, Blob)>,
    /// Whether the student added it.
    #[serde(default)]
    pub is_own: bool,
    /// Whether it has no answer, so that any output is only shown.
    #[serde(default)]
    pub is_unchecked: bool,
}

impl Suite {
    /// Whether the test's input would be judged the same if it were not this test's.
    pub fn needs_only_input_of(&self, test: &Test) -> bool {
        Overrides { validator_args: None, ..test.overrides.clone() } == Overrides::default()
            && test.files.is_empty()
            && !(self.task.is_dialogue() && test.answer.size > 0)
    }
}

impl Test {
    /// Its input stands in for its answer.
    pub fn unanswered(name: String, group: usize, input: Blob) -> Self {
        Self {
            name,
            group,
            answer: input.clone(),
            input,
            overrides: Overrides::default(),
            files: Vec::new(),
            is_own: false,
            is_unchecked: false,
        }
    }
}
