//! A task's number of tests and its subtasks: from `score_type`, or else from `gen/GEN`.

use std::collections::{BTreeMap, BTreeSet};

use regex_lite::Regex;

use super::script::{Group, Script};
use crate::load::Value;
use crate::model::limits::MAX_TESTS;
use crate::model::{Result, Scoring, msg};
use crate::packages::import::draft::{Draft, Subtask};
use crate::packages::import::package::Package;

pub struct Plan {
    pub tests: usize,
    /// Each one's points and tests. Without any, every test has an equal share of `total`.
    subtasks: Vec<(f64, Vec<usize>)>,
    total: f64,
}

impl Plan {
    fn equal_shares(tests: usize, total: f64) -> Self {
        Self { tests, subtasks: Vec::new(), total }
    }

    /// `is_partial` says whether a test can earn a part of its points.
    pub fn read(
        package: &Package,
        task: &Value,
        script: Option<&(Script, &str)>,
        is_partial: bool,
    ) -> Result<Self> {
        let declared = task.optional("n_input", count)?;
        if let (Some(kind), Some(parameters), Some(tests)) =
            (task.get("score_type"), task.get("score_type_parameters"), declared)
        {
            return match kind.text()?.as_str() {
                "Sum" => Ok(Self::equal_shares(tests, parameters.number()? * tests as f64)),
                // A product of zeros and ones is their minimum.
                name if name == "GroupMin" || (name == "GroupMul" && !is_partial) => {
                    Ok(Self { tests, subtasks: groups(parameters, tests)?, total: 0.0 })
                }
                name => Err(kind.error(msg!("cms-score-type", name))),
            };
        }
        let total = task.optional("total_value", Value::number)?.unwrap_or(100.0);
        let Some((script, file)) = script else {
            return Ok(Self::equal_shares(count(task.require("n_input", "10")?)?, total));
        };
        let tests = script.tests.len();
        if let Some(declared) = declared.filter(|declared| *declared != tests) {
            return Err(package.error(file, msg!("cms-count-differs", found = tests, declared)));
        }
        // A subtask has the tests of those that it depends on.
        let mut subtasks: Vec<(f64, Vec<usize>)> = Vec::new();
        for Group { points, needs, tests, .. } in &script.subtasks {
            let needed = needs.iter().flat_map(|&earlier| &subtasks[earlier].1);
            let all: BTreeSet<_> = needed.chain(tests).copied().collect();
            subtasks.push((*points, Vec::from_iter(all)));
        }
        Ok(Self { tests, subtasks, total })
    }

    /// By custom, a first subtask that is worth nothing holds the statement's examples.
    pub fn apply(mut self, draft: &mut Draft) {
        draft.scoring = Scoring::Sum;
        draft.max_score = Some(self.total);
        if self.subtasks.len() > 1 && self.subtasks[0].0 == 0.0 && !draft.output_only {
            let (_, samples) = self.subtasks.remove(0);
            samples.into_iter().for_each(|test| draft.tests[test].is_sample = true);
        }
        for ((points, tests), number) in self.subtasks.into_iter().zip(1..) {
            draft.subtasks.push(Subtask::new(format!("subtask{number}"), points, tests));
        }
        // CMS runs the tests that no group names, and they earn nothing.
        let scored: BTreeSet<_> = draft.subtasks.iter().flat_map(|group| &group.tests).collect();
        let is_unscored = |test: &usize| !scored.contains(test) && !draft.tests[*test].is_sample;
        let tests: Vec<_> = (0..draft.tests.len()).filter(is_unscored).collect();
        if !scored.is_empty() && !tests.is_empty() {
            draft.subtasks.push(Subtask::new("unscored", 0.0, tests));
        }
    }
}

fn count(value: &Value) -> Result<usize> {
    match value.number()? {
        count if count.fract() == 0.0 && count <= MAX_TESTS as f64 => Ok(count as usize),
        _ => Err(value.error(msg!("cms-count-bad", limit = MAX_TESTS))),
    }
}

/// Each has points, and a number of tests, a pattern for the start of their names, or those names.
fn groups(parameters: &Value, total: usize) -> Result<Vec<(f64, Vec<usize>)>> {
    // CMS takes the tests in the order of their names as text.
    let names: BTreeMap<_, _> = (0..total).map(|test| (format!("{test:03}"), test)).collect();
    let mut unused = names.values().copied();
    let is_pattern = |(_, which): (&Value, &Value)| {
        which.number().is_err() || which.text().is_ok_and(|text| text.starts_with('0'))
    };
    let are_patterns = parameters.items().iter().filter_map(points_and_tests).any(is_pattern);
    let mut groups = Vec::new();
    for group in parameters.items() {
        let fault = || group.error(msg!("cms-group-bad"));
        let (points, which) = points_and_tests(group).ok_or_else(fault)?;
        let tests: Vec<_> = if which.is_list() {
            let named = |name: &String| names.get(name).copied().ok_or_else(fault);
            let named = which.texts()?.iter().map(named).collect::<Result<BTreeSet<_>>>()?;
            named.into_iter().collect()
        } else if are_patterns {
            let pattern = Regex::new(&format!("^(?:{})", which.text()?)).map_err(|_| fault())?;
            names.iter().filter(|(name, _)| pattern.is_match(name)).map(|(_, test)| *test).collect()
        } else {
            (0..count(which)?).map(|_| unused.next().ok_or_else(fault)).collect::<Result<_>>()?
        };
        if tests.is_empty() {
            return Err(fault());
        }
        groups.push((points.number()?, tests));
    }
    Ok(groups)
}

fn points_and_tests(group: &Value) -> Option<(&Value, &Value)> {
    match group.items() {
        [points, tests, ..] => Some((points, tests)),
        _ => group.get("max_score").zip(group.get("testcases")),
    }
}
