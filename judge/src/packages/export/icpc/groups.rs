//! `data/`: the tests, in groups that score as the subtasks do.
//!
//! A needed subtask's tests are repeated in the group that needs them, unless `require_pass` says
//! the same thing.

use super::Plan;
use crate::engine::run::Invocation;
use crate::engine::test_runner::TestRunner;
use crate::model::{Request, Result, Scoring, Subtask, Verdict, msg};
use crate::packages::export::Exporter;
use crate::packages::export::package::safe_name;
use crate::packages::paths::padded;
use crate::packages::yaml::{list, quoted};

/// Where each test was first written, without its extension.
type Places = Vec<Option<String>>;

impl Exporter<'_> {
    pub(super) fn add_groups(&mut self, plan: Plan, flags: &str) -> Result<()> {
        let mut places = vec![None; self.suite.tests.len()];
        let samples = &self.suite.groups[0].tests;
        self.add_tests("data/sample", samples, &mut places);
        let checker_key = list("output_validator_args", if plan.is_legacy { "" } else { flags });
        let mut sample_keys = vec![checker_key.clone(), self.validator_key(plan, samples)?];
        if !plan.is_scoring {
            let hidden: Vec<_> = (samples.len()..self.suite.tests.len()).collect();
            let secret = if hidden.is_empty() { samples } else { &hidden };
            self.add_tests("data/secret", secret, &mut places);
            let keys = [checker_key, self.validator_key(plan, secret)?];
            self.configure(plan, "data/secret", &keys);
        } else if plan.is_legacy {
            sample_keys.extend([rules("continue", "sum first_error", 0.0), worth(plan, 0.0)]);
            self.add_legacy_groups(plan, &mut places)?;
        } else {
            self.add_new_groups(plan, flags, &mut places)?;
        }
        if !samples.is_empty() {
            self.configure(plan, "data/sample", &sample_keys);
        }
        for (test, place) in
            self.suite.tests.iter().zip(&places).filter(|_| self.suite.rules.output_only)
        {
            let name = place.as_deref().unwrap_or(&test.name).trim_start_matches("data/");
            self.package.stored(format!("attachments/{}.in", safe_name(name)), &test.input);
        }
        self.add_interactions(plan, &places)
    }

    /// Its path below `data/`.
    pub(super) fn group_name(&self, subtask: &Subtask) -> String {
        let groups = &self.suite.groups;
        match groups.iter().position(|group| group.name == subtask.name) {
            Some(number @ 1..) => {
                format!("secret/{}", numbered(number, groups.len() - 1, &subtask.name))
            }
            _ => "sample".to_owned(),
        }
    }

    fn add_tests(&mut self, folder: &str, tests: &[usize], places: &mut Places) {
        for &index in tests {
            let test = &self.suite.tests[index];
            let path = match folder {
                "data/sample" => format!("{folder}/{}", padded(index + 1, tests.len())),
                _ => format!("{folder}/{}", numbered(index + 1, places.len(), &test.name)),
            };
            let original = places[index].get_or_insert(path.clone());
            self.package.repeated(format!("{path}.in"), &test.input, format!("{original}.in"));
            self.package.repeated(format!("{path}.ans"), &test.answer, format!("{original}.ans"));
        }
    }

    /// Writes a group's settings file, under the name that the format's version gives it.
    fn configure(&mut self, plan: Plan, folder: &str, keys: &[String]) {
        let file = if plan.is_legacy { "testdata.yaml" } else { "test_group.yaml" };
        let lines = keys.iter().filter(|key| !key.is_empty()).map(|key| format!("{key}\n"));
        let text: String = lines.collect();
        if !text.is_empty() {
            self.package.add(format!("{folder}/{file}"), text);
        }
    }

    /// The key that gives the input validators their flags, if there are any.
    fn validator_key(&mut self, plan: Plan, tests: &[usize]) -> Result<String> {
        Ok(match self.validator_flags(tests)? {
            flags if plan.is_legacy && !flags.is_empty() => {
                format!("input_validator_flags: {}", quoted(&flags))
            }
            flags => list("input_validator_args", &flags),
        })
    }

    /// Every key is given in every group, since DOMjudge inherits none.
    fn add_legacy_groups(&mut self, plan: Plan, places: &mut Places) -> Result<()> {
        let total = self.problem.max_score();
        self.configure(plan, "data", &[rules("continue", "ignore_sample", total)]);
        let any_counts = "first_error accept_if_any_accepted";
        let sum = rules("continue", &format!("sum {any_counts}"), total);
        self.configure(plan, "data/secret", &[sum]);
        for subtask in self.problem.subtasks() {
            let folder = format!("data/{}", self.group_name(subtask));
            let points = subtask.points;
            let worst = rules("break", "min", points);
            let mean = rules("continue", &format!("avg {any_counts}"), points);
            let needed = self.needed_tests(subtask);
            let leaves = match subtask.scoring {
                Scoring::Min => vec![(folder, worst, self.tests_with_needed(subtask))],
                Scoring::Sum if needed.is_empty() => vec![(folder, mean, subtask.tests.clone())],
                Scoring::Sum => {
                    self.configure(plan, &folder, std::slice::from_ref(&worst));
                    let own = (format!("{folder}/2-own"), mean, subtask.tests.clone());
                    vec![(format!("{folder}/1-needed"), worst, needed), own]
                }
            };
            for (folder, rules, tests) in leaves {
                let keys = [rules, worth(plan, points), self.validator_key(plan, &tests)?];
                self.configure(plan, &folder, &keys);
                self.add_tests(&folder, &tests, places);
            }
        }
        Ok(())
    }

    fn add_new_groups(&mut self, plan: Plan, flags: &str, places: &mut Places) -> Result<()> {
        let total = format!("max_score: {}\nscore_aggregation: sum", self.problem.max_score());
        self.configure(plan, "data/secret", &[total]);
        for subtask in self.problem.subtasks() {
            if subtask.points.fract() != 0.0 {
                return Err(self.refusal(msg!("export-points-not-whole", name = subtask.name)));
            }
            let mut needed = self.needed(subtask);
            needed.retain(|group| !group.tests.is_empty());
            // It can name only groups that pass or fail as a whole.
            let can_require =
                !plan.has_scores && needed.iter().all(|group| group.scoring == Scoring::Min);
            let (aggregation, tests) = match subtask.scoring {
                Scoring::Sum if can_require || needed.is_empty() => ("sum", subtask.tests.clone()),
                Scoring::Sum => {
                    return Err(self.refusal(msg!("export-sum-with-needs", name = subtask.name)));
                }
                Scoring::Min if can_require => ("pass-fail", subtask.tests.clone()),
                Scoring::Min if plan.has_scores => ("min", self.tests_with_needed(subtask)),
                Scoring::Min => ("pass-fail", self.tests_with_needed(subtask)),
            };
            let required =
                needed.iter().filter(|_| can_require).map(|group| self.group_name(group));
            let keys = [
                format!("max_score: {}\nscore_aggregation: {aggregation}", subtask.points),
                list("require_pass", &required.collect::<Vec<_>>().join(" ")),
                self.validator_key(plan, &tests)?,
                list("output_validator_args", flags),
            ];
            let folder = format!("data/{}", self.group_name(subtask));
            self.configure(plan, &folder, &keys);
            self.add_tests(&folder, &tests, places);
        }
        Ok(())
    }

    /// An interactive sample is shown as the reference's conversation, if that is short.
    fn add_interactions(&mut self, plan: Plan, places: &Places) -> Result<()> {
        let samples = &self.suite.groups[0].tests;
        if !self.problem.is_interactive() || samples.is_empty() {
            return Ok(());
        }
        let reference = self.programs.reference_executable()?;
        let test_runner = TestRunner::new(self.context, self.suite)?;
        for &index in samples {
            let test = &self.suite.tests[index];
            let place = places[index].clone().unwrap_or_default();
            let mut lines = Vec::new();
            if let Some(reference) = &reference {
                let (limits, _) =
                    self.suite.rules.limits(Request::default(), Some(&reference.program.language));
                let permit = self.context.permit()?;
                let case = test_runner.case(test);
                let attempt =
                    test_runner.attempt(&permit, reference, case, Invocation::new(limits))?;
                if attempt.ruling.verdict == Verdict::Ac {
                    lines.extend(attempt.transcript);
                }
            }
            if lines.is_empty() || lines.iter().any(|line| line.ends_with('…')) {
                self.notes.push(msg!("export-no-interaction", test = test.name));
                continue;
            }
            let conversation: String =
                lines.iter().map(|line| line.replacen(' ', "", 1) + "\n").collect();
            self.package.add(format!("{place}.interaction"), conversation);
            for (ending, mark) in
                [("in", "< "), ("ans", "> ")].into_iter().filter(|_| !plan.is_legacy)
            {
                let side =
                    lines.iter().filter_map(|line| Some(format!("{}\n", line.strip_prefix(mark)?)));
                self.package.add(format!("{place}.{ending}.download"), side.collect::<String>());
            }
        }
        Ok(())
    }
}

/// How a legacy group is graded.
fn rules(on_reject: &str, flags: &str, most: f64) -> String {
    format!("on_reject: {on_reject}\ngrader_flags: {flags}\nrange: 0 {most}")
}

fn worth(plan: Plan, points: f64) -> String {
    if plan.has_scores {
        format!("accept_score: {points}\noutput_validator_flags: \"{points}\"")
    } else {
        format!("accept_score: {points}")
    }
}

/// A name without dots, that sorts by its number among `count` of them.
fn numbered(number: usize, count: usize, name: &str) -> String {
    format!("{}-{}", padded(number, count), safe_name(name).replace('.', "_"))
}
