//! The tests alone, named as the IOI's are: `2-07.in` is the seventh test of the second subtask.

use super::{Exporter, padded};
use crate::model::{Compare, msg};

impl Exporter<'_> {
    pub(super) fn plain(&mut self) {
        let groups = &self.suite.groups;
        for (number, group) in groups.iter().enumerate() {
            let prefix = match number {
                0 => "sample-".to_owned(),
                _ if groups.len() == 2 => String::new(),
                _ => format!("{number}-"),
            };
            for (position, &index) in group.tests.iter().enumerate() {
                let name = format!("{prefix}{}", padded(position + 1, group.tests.len().max(10)));
                self.package.stored(format!("{name}.in"), &self.suite.tests[index].input);
                self.package.stored(format!("{name}.out"), &self.suite.tests[index].answer);
            }
        }
        self.notes.push(msg!("export-tests-alone"));
        let needs_more = [
            (self.suite.task.interactor().is_some(), "interactor"),
            (self.suite.task.checker().is_some(), "checker"),
            (self.problem.has_graders(), "graders/"),
            (self.suite.task.compare() != Compare::Tokens, "compare"),
        ];
        let parts: Vec<_> =
            needs_more.into_iter().filter_map(|(has, part)| has.then_some(part)).collect();
        if !parts.is_empty() {
            self.notes.push(msg!("export-tests-not-enough", parts = parts.join(", ")));
        }
    }
}
