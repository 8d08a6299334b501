//! The flags with which a group's inputs are validated: its bounds, and the validators' arguments.

use crate::engine::test_runner::Data;
use crate::engine::validate::{Validator, Validity};
use crate::model::checktestdata::is_grammar;
use crate::model::{Bound, Call, Result, ValidatorArgs, bounds};
use crate::packages::export::Exporter;

/// What an adapter has room for.
const MOST_WORDS: usize = 30;

impl Exporter<'_> {
    /// A group has one set of flags for all its tests, among which may be another subtask's. If no
    /// arguments suit them all, the validators cannot be exported.
    pub(super) fn validator_flags(&mut self, tests: &[usize]) -> Result<String> {
        let Some(&last) = tests.last().filter(|_| self.validator_programs().next().is_some())
        else {
            return Ok(String::new());
        };
        let widest = self.widest_bounds(tests);
        let narrowed = (widest != self.problem.bounds).then(|| bounds::encode(&widest));
        for args in [self.validator_args_of(last).clone(), ValidatorArgs::Own] {
            if let Some(words) = self.as_flags(&args)
                && self.all_pass(tests, &widest, &args)?
            {
                return Ok(narrowed.into_iter().chain(words).collect::<Vec<_>>().join(" "));
            }
        }
        self.has_unfit_validators = true;
        Ok(String::new())
    }

    fn validator_programs(&self) -> impl Iterator<Item = &Call> {
        self.problem.validators.iter().filter(|call| !is_grammar(&call.file))
    }

    fn validator_args_of(&self, test: usize) -> &ValidatorArgs {
        let test = &self.suite.tests[test];
        test.overrides
            .validator_args
            .as_ref()
            .unwrap_or(&self.suite.groups[test.group].validator_args)
    }

    /// The narrowest that hold for all these tests.
    fn widest_bounds(&self, tests: &[usize]) -> Vec<Bound> {
        let mut widest = self.problem.bounds.clone();
        let groups = tests.iter().map(|&test| &self.suite.groups[self.suite.tests[test].group]);
        for (position, bound) in widest.iter_mut().enumerate() {
            let each = || groups.clone().map(|group| &group.bounds[position]);
            bound.min = each().map(|own| own.min).min().unwrap_or(bound.min);
            bound.max = each().map(|own| own.max).max().unwrap_or(bound.max);
        }
        widest
    }

    /// Every validator gets the same flags, and with none it has its own arguments.
    fn as_flags(&self, args: &ValidatorArgs) -> Option<Vec<String>> {
        let each = || self.validator_programs().map(|call| (args.of(&call.file, &call.args), call));
        if each().all(|(words, call)| words == call.args) {
            return Some(Vec::new());
        }
        let (words, _) = each().next()?;
        let is_flag = |word: &String| {
            !word.is_empty() && !word.contains("..") && !word.contains(char::is_whitespace)
        };
        let is_fit = (1..=MOST_WORDS).contains(&words.len()) && words.iter().all(is_flag);
        (is_fit && each().all(|(other, _)| other == words)).then(|| words.to_vec())
    }

    /// `verify` answers for the tests whose own arguments these are.
    fn all_pass(&self, tests: &[usize], bounds: &[Bound], args: &ValidatorArgs) -> Result<bool> {
        let Some(validator) = Validator::of(self.programs)? else { return Ok(true) };
        for &test in tests.iter().filter(|&&test| self.validator_args_of(test) != args) {
            let input = Data::Stored(&self.suite.tests[test].input);
            if let Validity::Invalid(_) = validator.check(input, bounds, args, None)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
