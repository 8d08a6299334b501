//! Checks on the tests' inputs: valid, distinct, and the same every time.

use std::collections::HashMap;
use std::time::{Duration, SystemTime};

use super::{Verifier, junk};
use crate::engine::parallel;
use crate::engine::test_runner::Data;
use crate::engine::validate::{Validator, Validity};
use crate::model::{Blob, Input, Result, Subtask, Test, msg};

/// More findings of one kind would only bury the others.
const MOST_REPORTED: usize = 10;

impl Verifier<'_> {
    pub fn check_duplicates(&self) {
        let mut first_with = HashMap::new();
        // Repeating a sample, or a test in a subtask that does not include it already, has a purpose.
        let is_needless = |earlier: usize, later: usize| {
            let earlier = self.suite.tests[earlier].group;
            let later = self.suite.tests[later].group;
            earlier == later
                || (earlier > 0
                    && self.suite.groups[later].needs.contains(&self.suite.groups[earlier].name))
        };
        let twins = self.suite.tests.iter().enumerate().filter_map(|(index, test)| {
            let earlier: &mut Vec<usize> =
                first_with.entry((&test.input, &test.overrides.args, &test.files)).or_default();
            let twin = earlier.iter().copied().find(|&earlier| is_needless(earlier, index));
            earlier.extend(twin.is_none().then_some(index));
            Some((twin?, index))
        });
        for (earlier, later) in twins.take(MOST_REPORTED) {
            let message =
                msg!("duplicate-test", test = self.describe(later), other = self.describe(earlier));
            self.find(self.problem.file_of(later), &message);
        }
    }

    pub fn check_generators(&self) -> Result<()> {
        let checked = parallel::map(self.context.jobs(), &self.problem.tests, |index, source| {
            let Input::Generated(call) = &source.input else { return Ok(None) };
            let bounds = &self.problem.groups[source.group].bounds;
            let input = &self.suite.tests[index].input;
            let key =
                self.programs.key("deterministic", &self.programs.tool(call)?, (bounds, input));
            let again = || {
                self.outlast_second_of(input);
                Ok(self.programs.generate(call, bounds)? == *input)
            };
            Ok((!self.check(&key, again, |same| *same)?).then_some(call))
        })?;
        let mut unsteady: Vec<_> = checked.into_iter().flatten().collect();
        unsteady.dedup_by_key(|call| &call.file);
        unsteady
            .iter()
            .take(MOST_REPORTED)
            .for_each(|call| self.find(&call.file, &msg!("generator-not-deterministic", call)));
        Ok(())
    }

    /// A generator seeded with `time(0)` repeats itself within one second.
    fn outlast_second_of(&self, input: &Blob) {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        if self.context.store().stored_at(input) == Some(now.as_secs() as i64) {
            std::thread::sleep(Duration::from_millis(1010 - u64::from(now.subsec_millis())));
        }
    }

    pub fn check_inputs(&self) -> Result<()> {
        let Some(validator) = Validator::of(self.programs)? else { return Ok(()) };
        let groups = &self.suite.groups;
        let own_tests = |(at, group): (usize, &Subtask)| {
            group.tests.clone().into_iter().map(move |test| (at, test))
        };
        let pairs: Vec<_> = groups.iter().enumerate().flat_map(own_tests).collect();
        let validities = parallel::map(self.context.jobs(), &pairs, |_, &(group, test)| {
            let (group, test) = (&groups[group], &self.suite.tests[test]);
            let Subtask { name, bounds, validator_args: args, .. } = group;
            let input = &test.input;
            let run = || {
                self.context.store().audit(input)?;
                validator.check_in(group, Data::Stored(input), Some(test))
            };
            let key =
                validator.key("valid", (name, bounds, args, input, &test.overrides, &test.files));
            self.check(&key, run, |validity| matches!(validity, Validity::Valid(_)))
        })?;
        let mut reports = vec![Vec::new(); groups.len()];
        let mut invalid = 0;
        for ((group, test), validity) in pairs.into_iter().zip(&validities) {
            match validity {
                Validity::Valid(reported) => reports[group].push(reported),
                Validity::Invalid(reason) if invalid < MOST_REPORTED => {
                    invalid += 1;
                    let (file, subtask) = (self.problem.file_of(test), &groups[group].name);
                    self.find(
                        file,
                        &msg!("invalid-input", test = self.describe(test), subtask, reason),
                    );
                }
                Validity::Invalid(_) => {}
            }
        }
        if invalid == 0 {
            self.check_bounds(&reports, validator.reads_bounds()?);
            self.check_spoiled(&validator)?;
        }
        Ok(())
    }

    /// Spoils the smallest test in ways that no input format allows.
    fn check_spoiled(&self, validator: &Validator) -> Result<()> {
        let has_tokens = |test: &&Test| test.input.size > 1;
        let Some(test) =
            self.suite.tests.iter().filter(has_tokens).min_by_key(|test| test.input.size)
        else {
            return Ok(());
        };
        let group @ Subtask { name, bounds, validator_args: args, .. } =
            &self.suite.groups[test.group];
        let run = || {
            let input = self.context.store().read(&test.input)?;
            let mut accepted = Vec::new();
            for (kind, spoiled) in junk::spoiled_inputs(&input) {
                if let Validity::Valid(_) =
                    validator.check_in(group, Data::Bytes(&spoiled), Some(test))?
                {
                    accepted.push(kind.to_owned());
                }
            }
            Ok(accepted)
        };
        let key = validator.key("spoiled", (name, bounds, args, &test.input, &test.overrides));
        for kind in self.check(&key, run, Vec::is_empty)? {
            self.find(
                self.validator_file(),
                &msg!("validator-accepts-junk", test = test.name, junk = kind),
            );
        }
        Ok(())
    }

    /// A test's name, with its generator call.
    fn describe(&self, test: usize) -> String {
        let source = &self.problem.tests[test];
        source.generator().map_or(source.name.clone(), |call| format!("{} ({call})", source.name))
    }
}
