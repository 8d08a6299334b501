//! Names a problem's tests by their content, so that a score can be known to be out of date.
//!
//! The digest is stored in students' records. Whatever changes it for an unchanged problem marks
//! all their scores as old.

use blake3::Hasher;
use serde::Serialize;

use super::pins;
use crate::model::{Call, Error, Formula, Input, Problem, Result};

impl Problem {
    /// Changes with whatever could change a verdict: a test, a limit, a checker or a grader.
    ///
    /// It reads every stored test. The statement, the points and the line ends are not part of it.
    pub fn tests_digest(&self) -> Result<String> {
        let mut digest = Digest { problem: self, hasher: Hasher::new() };
        let rules = &self.rules;
        digest.add((rules.time_limit, rules.memory_limit.0, rules.exact_time_limit));
        digest.add((&rules.input_file, &rules.output_file, rules.standard_streams));
        digest.add(self.task.compare());
        for group in &self.groups {
            digest.add((&group.name, &group.needs, group.scoring, &group.tests));
        }
        let formulas = self.groups.iter().flat_map(|group| &group.formula);
        for program in self.task.programs().chain(formulas.flat_map(Formula::programs)) {
            digest.add_call(program)?;
        }
        for grader in &self.graders {
            digest.add_file(&format!("graders/{grader}"))?;
        }
        digest.add_tests()?;
        Ok(digest.hasher.finalize().to_hex()[..32].to_owned())
    }
}

struct Digest<'p> {
    problem: &'p Problem,
    hasher: Hasher,
}

impl Digest<'_> {
    fn add_tests(&mut self) -> Result<()> {
        let problem = self.problem;
        let pinned = pins::read(problem)?.unwrap_or_default();
        let mut needs_reference = false;
        for test in &problem.tests {
            self.add((test.overrides.compare, &test.overrides.checker_args, &test.overrides.args));
            match (&test.input, pinned.get(&test.name)) {
                (Input::Generated(_), Some(pin)) => {
                    self.add(pin);
                    continue;
                }
                (Input::Generated(call), None) => {
                    let bounds = problem.groups[test.group].bounds.iter();
                    self.add(Vec::from_iter(bounds.map(|bound| (bound.min, bound.max))));
                    self.add_call(call)?;
                }
                (Input::Stored(file), _) => self.add_file(file)?,
            }
            for file in test.answer.iter().chain(&test.files) {
                self.add_file(file)?;
            }
            needs_reference |= test.answer.is_none() && test.group > 0;
        }
        let reference = problem.reference.as_ref().filter(|_| needs_reference);
        reference.map_or(Ok(()), |reference| self.add_call(reference))
    }

    fn add(&mut self, value: impl Serialize) {
        serde_json::to_writer(&mut self.hasher, &value).expect("it is made of text and numbers");
    }

    fn add_call(&mut self, call: &Call) -> Result<()> {
        self.add(&call.args);
        self.add_file(&call.file)
    }

    /// Or all that a folder holds.
    fn add_file(&mut self, name: &str) -> Result<()> {
        let folder = &self.problem.folder;
        if !folder.has_file(name) {
            let files = folder.files_below(name)?;
            return files.iter().try_for_each(|file| self.add_file(&format!("{name}/{file}")));
        }
        let mut content = Hasher::new();
        let read = content.update_reader(self.problem.test_content(folder.open_test(name)?));
        read.map_err(|error| Error::unreadable(&folder.path_of(name), &error))?;
        self.hasher.update(content.finalize().as_bytes());
        Ok(())
    }
}
