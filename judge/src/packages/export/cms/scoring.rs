//! The tests, and the score type that gives what the subtasks do.

use crate::model::{Result, Scoring, Subtask, msg};
use crate::packages::export::{Exporter, merged, quoted};

/// Points, and the tests whose worst one decides how many are earned.
type Group = (f64, Vec<usize>);

impl Exporter<'_> {
    /// Returns the lines for `task.yaml`.
    pub(super) fn add_cms_tests(&mut self) -> Result<Vec<String>> {
        let tests = &self.suite.tests;
        let samples = &self.suite.groups[0].tests;
        let line = |test: &usize| {
            tests[*test]
                .name
                .replace(|c: char| c == '#' || c.is_control() || c.is_whitespace(), "_")
                + "\n"
        };
        let mut lines = Vec::new();
        let (order, listing): (Vec<usize>, String) = match self.problem.subtasks() {
            [Subtask { scoring: Scoring::Sum, needs, tests, points, .. }] if needs.is_empty() => {
                lines.push(format!("total_value: {points:?}"));
                (tests.clone(), tests.iter().map(line).collect())
            }
            _ => {
                let groups = self.cms_groups()?;
                let order: Vec<_> = groups.iter().flat_map(|(_, tests)| tests.clone()).collect();
                // Contestants would hand in the output of a repeated test twice.
                let may_repeat = !self.suite.rules.output_only || order.len() == tests.len();
                let is_plain = |subtask: &Subtask| {
                    subtask.scoring == Scoring::Min && subtask.points.fract() == 0.0
                };
                if may_repeat
                    && self.problem.max_score() == 100.0
                    && self.problem.subtasks().iter().all(is_plain)
                {
                    let group = |(points, tests): &Group| {
                        format!("# ST: {points}\n") + &tests.iter().map(line).collect::<String>()
                    };
                    (order, groups.iter().map(group).collect())
                } else {
                    lines.push("score_type: GroupMin\nscore_type_parameters:".to_owned());
                    lines.extend(groups.iter().map(|(points, tests)| {
                        let names: Vec<_> = tests.iter().map(|test| format!("{test:03}")).collect();
                        format!("  - [{points:?}, {}]", quoted(&format!("^({})$", names.join("|"))))
                    }));
                    self.notes.push(msg!("export-cms-version"));
                    let all: Vec<_> = (0..tests.len()).collect();
                    (all.clone(), all.iter().map(line).collect())
                }
            }
        };
        self.package.add("gen/GEN", listing);
        let mut first_at = vec![None; tests.len()];
        for (number, &index) in order.iter().enumerate() {
            let first = *first_at[index].get_or_insert(number);
            for (kind, blob) in [("input", &tests[index].input), ("output", &tests[index].answer)] {
                let path = |number| format!("{kind}/{kind}{number}.txt");
                self.package.repeated(path(number), blob, path(first));
            }
        }
        for &index in samples.iter().filter(|_| !self.problem.is_interactive()) {
            self.package.stored(format!("att/sample{}.in", index + 1), &tests[index].input);
            self.package.stored(format!("att/sample{}.out", index + 1), &tests[index].answer);
        }
        lines.push(format!("n_input: {}", order.len()));
        lines.push(if self.suite.rules.exam {
            let public: Vec<_> =
                samples.iter().filter_map(|&test| Some(first_at[test]?.to_string())).collect();
            format!("public_testcases: \"{}\"", public.join(","))
        } else {
            "public_testcases: all\nfeedback_level: full".to_owned()
        });
        Ok(lines)
    }

    /// The samples, and each subtask with the tests that it needs. A sum is a group for each test.
    fn cms_groups(&self) -> Result<Vec<Group>> {
        let mut groups = Vec::new();
        for subtask in self.suite.groups.iter().filter(|group| !group.tests.is_empty()) {
            let needed = self.needed_tests(subtask);
            if subtask.scoring == Scoring::Min {
                groups.push((subtask.points, self.tests_with_needed(subtask)));
            } else if !needed.is_empty() && self.scores_partly()? {
                return Err(self.refusal(msg!("export-sum-with-needs", name = subtask.name)));
            } else {
                let share = subtask.points / subtask.tests.len() as f64;
                groups.extend(
                    subtask.tests.iter().map(|test| (share, merged(needed.iter().chain([test])))),
                );
            }
        }
        Ok(groups)
    }
}
