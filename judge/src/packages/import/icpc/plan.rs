//! Puts the test cases into the draft, in the subtasks that a plan gives them.

use std::collections::{HashMap, HashSet};

use super::Reader;
use super::data::{Case, Group};
use crate::model::{Accepts, FormulaStep, Result, ValidatorArgs};
use crate::packages::import::draft::{Subtask, Test};

/// How a package is scored. With no parts, it is all or nothing.
#[derive(Default)]
pub struct Plan<'g> {
    pub parts: Vec<Part<'g>>,
    /// Whether a submission that scores nothing can count as accepted.
    pub accepts_zero: bool,
}

pub struct Part<'g> {
    /// The group that it stands for, from `data/`.
    pub path: String,
    /// All but its name and its tests.
    pub subtask: Subtask,
    pub cases: Vec<&'g Case>,
}

impl<'g> Part<'g> {
    /// All or nothing.
    pub fn of(group: &'g Group, points: f64) -> Self {
        Self {
            path: group.path.clone(),
            subtask: Subtask { points, ..Subtask::default() },
            cases: group.cases(),
        }
    }

    /// A test that an earlier subtask has too is run there, ahead of its turn.
    fn minds_order(&self) -> bool {
        self.subtask.formula.as_ref().is_some_and(|formula| match &formula.steps[0] {
            FormulaStep::Combine(rule) => !formula.runs_on && rule.accepts != Accepts::IfAll,
            FormulaStep::Program(_) => true,
        })
    }
}

/// The value that most have, and the earliest of those.
fn commonest<'v, T: PartialEq + Clone + 'v>(values: impl Iterator<Item = &'v T>) -> Option<T> {
    let mut counts: Vec<(&T, usize)> = Vec::new();
    for value in values.take(1000) {
        match counts.iter_mut().find(|(known, _)| *known == value) {
            Some((_, count)) => *count += 1,
            None => counts.push((value, 1)),
        }
    }
    counts.into_iter().rev().max_by_key(|(_, count)| *count).map(|(value, _)| value.clone())
}

impl Reader<'_> {
    /// Returns each case's path, with its position among the draft's tests.
    pub(super) fn add_tests(&mut self, data: &Group, plan: &Plan) -> Result<Vec<(String, usize)>> {
        let cases = data.cases();
        let loose: Vec<_> =
            cases.iter().filter(|case| plan.parts.is_empty() || case.test.is_sample).collect();
        let usual = commonest(loose.iter().map(|case| &case.validator_args));
        let usual = usual.unwrap_or_else(|| vec![Vec::new(); self.draft.validators.len()]);
        self.draft
            .validators
            .iter_mut()
            .zip(&usual)
            .for_each(|(validator, args)| validator.args.clone_from(args));
        let mut paths = Vec::new();
        for case in loose {
            paths.push((case.path.clone(), self.draft.tests.len()));
            self.draft.tests.push(self.test(case, "", &usual));
        }
        let mut known = HashMap::new();
        for part in &plan.parts {
            let args =
                commonest(part.cases.iter().map(|case| &case.validator_args)).unwrap_or_default();
            let name = match part.path.split_once('/') {
                None if part.path == "sample" => "sample-points",
                None => "all",
                Some((_, name)) => name,
            };
            let mut subtask = Subtask { name: name.to_owned(), ..part.subtask.clone() };
            if args != usual {
                subtask.validator_args = self.validator_args(&args);
            }
            let mut held = HashSet::new();
            for case in &part.cases {
                let test = Test { is_sample: false, ..self.test(case, &part.path, &args) };
                let answer = test.answer.as_ref().map(|answer| answer.digest()).transpose()?;
                let identity = (
                    test.input.digest()?,
                    answer,
                    format!("{:?}", test.overrides),
                    subtask.formula.is_some(),
                );
                let is_shareable = test.beside.is_empty();
                let twin = known
                    .get(&identity)
                    .copied()
                    .filter(|twin| is_shareable && !part.minds_order() && !held.contains(twin));
                let position = twin.unwrap_or_else(|| {
                    self.draft.tests.push(test);
                    self.draft.tests.len() - 1
                });
                if is_shareable {
                    known.entry(identity).or_insert(position);
                }
                held.insert(position);
                subtask.tests.push(position);
                paths.push((case.path.clone(), position));
            }
            self.draft.subtasks.push(subtask);
        }
        self.hoist_usual_judging();
        self.draft.binary = self.has_binary_test()?;
        Ok(paths)
    }

    fn test(&self, case: &Case, group: &str, usual: &[Vec<String>]) -> Test {
        let below = case.path.strip_prefix(&format!("{group}/"));
        let name = below.or(case.path.split_once('/').map(|(_, name)| name)).unwrap_or_default();
        // A group with a grader of its own often wraps a namesake.
        let own_folder = format!(
            "{}/",
            group.rsplit('/').next().filter(|name| !name.is_empty()).unwrap_or("sample")
        );
        let mut test =
            Test { name: name.trim_start_matches(&own_folder).to_owned(), ..case.test.clone() };
        test.overrides.validator_args =
            (case.validator_args != usual).then(|| self.validator_args(&case.validator_args));
        test
    }

    fn validator_args(&self, each: &[Vec<String>]) -> ValidatorArgs {
        let names = self.draft.validators.iter().map(|validator| validator.name.clone());
        ValidatorArgs::ByName(names.zip(each.iter().cloned()).collect())
    }

    /// The flags that most tests have become the problem's own.
    fn hoist_usual_judging(&mut self) {
        let draft = &mut self.draft;
        let compare = commonest(draft.tests.iter().map(|test| &test.overrides.compare)).flatten();
        let args = commonest(draft.tests.iter().map(|test| &test.overrides.checker_args)).flatten();
        for test in &mut draft.tests {
            test.overrides.compare.take_if(|own| Some(*own) == compare);
            test.overrides.checker_args.take_if(|own| Some(&*own) == args.as_ref());
        }
        draft.compare = compare.unwrap_or_default();
        if let Some(program) = draft.checker.as_mut().or(draft.interactor.as_mut()) {
            program.args = args.unwrap_or_default();
        }
    }

    /// Text must have LF, so CRLF is a checkout's doing, and is undone. Binary data must stay whole.
    fn has_binary_test(&self) -> Result<bool> {
        for content in
            self.draft.tests.iter().flat_map(|test| test.answer.iter().chain([&test.input]))
        {
            let head = content.head(64 << 10)?;
            if head.contains(&0) && !head.starts_with(b"\xff\xfe") && !head.starts_with(b"\xfe\xff")
            {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
