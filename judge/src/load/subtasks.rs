//! Reads the subtasks, and lays out their tests in the order they run.

use wildmatch::WildMatch;

use super::test_files::{self, StoredTest};
use super::{Value, bounds, calls, formula, overrides, test_names};
use crate::model::limits::MAX_TESTS;
use crate::model::{Bound, Error, Folder, Input, Result, Scoring, Subtask, TestSource, msg};

const SAMPLES: &str = "samples";
const MAX_SUBTASKS: usize = 200;
#[rustfmt::skip]
const KEYS: [&str; 10] = [
    "name", "points", "about", "bounds", "needs", "generate", "tests", "scoring", "formula",
    "validator_args",
];

struct Layout<'a> {
    folder: &'a Folder,
    generators: String,
    /// A student's copy needs no tests.
    is_handout: bool,
    bounds: &'a [Bound],
    /// Each test under `tests/`, with its position once a subtask has claimed it.
    stored: Vec<(StoredTest, Option<usize>)>,
    groups: Vec<Subtask>,
    tests: Vec<TestSource>,
}

pub fn read(
    folder: &Folder,
    manifest: &Value,
    bounds: &[Bound],
    max_score: f64,
) -> Result<(Vec<Subtask>, Vec<TestSource>)> {
    let mut layout = Layout {
        folder,
        generators: calls::generators_folder(manifest)?,
        is_handout: manifest.or_default("handout", Value::flag)?,
        bounds,
        stored: test_files::find(folder, "tests")?.into_iter().map(|test| (test, None)).collect(),
        groups: Vec::new(),
        tests: Vec::new(),
    };
    if layout.stored.is_empty() {
        test_files::refuse_misnamed(folder, "tests")?;
    }
    layout.add_samples()?;
    match manifest.get("subtask") {
        Some(subtasks) => layout.add_declared(manifest, subtasks)?,
        None => layout.add_implicit(manifest, max_score)?,
    }
    test_names::make_distinct(&mut layout.tests);
    Ok((layout.groups, layout.tests))
}

impl Layout<'_> {
    fn empty_group(&self, name: &str) -> Subtask {
        Subtask { name: name.to_owned(), bounds: self.bounds.to_vec(), ..Subtask::default() }
    }

    fn add_samples(&mut self) -> Result<()> {
        for StoredTest { name, input, answer, files } in test_files::find(self.folder, SAMPLES)? {
            let test = TestSource::new(format!("sample/{name}"), 0, Input::Stored(input), answer);
            self.tests.push(TestSource { files, ..test });
        }
        let tests = (0..self.tests.len()).collect();
        self.groups.push(Subtask { tests, ..self.empty_group(SAMPLES) });
        Ok(())
    }

    /// A problem without subtasks has one, of every test.
    fn add_implicit(&mut self, manifest: &Value, points: f64) -> Result<()> {
        let mut all = Subtask { points, ..self.empty_group("all") };
        self.claim("*", &mut all);
        self.finish(manifest, &mut all)?;
        if all.tests.is_empty() {
            all.tests = self.groups[0].tests.clone();
        } else if all.scoring == Scoring::Min
            && !manifest.or_default("output_only", Value::flag)?
            && !self.groups[0].tests.is_empty()
        {
            all.needs.push(SAMPLES.to_owned());
        }
        if all.tests.is_empty() && !self.is_handout {
            return Err(manifest.error(msg!("problem-no-tests")));
        }
        self.groups.push(all);
        Ok(())
    }

    fn add_declared(&mut self, manifest: &Value, subtasks: &Value) -> Result<()> {
        if let Some(misplaced) = manifest.get("generate").or(manifest.get("scoring")) {
            return Err(misplaced.error(msg!("key-belongs-in-subtask", key = misplaced.key)));
        }
        if !(1..=MAX_SUBTASKS).contains(&subtasks.items().len()) {
            return Err(subtasks.error(msg!("subtask-count", limit = MAX_SUBTASKS)));
        }
        for table in subtasks.items() {
            let subtask = self.declared(table.allow(&KEYS)?)?;
            self.groups.push(subtask);
        }
        match self.stored.iter().find(|(_, position)| position.is_none()) {
            Some((test, _)) => Err(Error::user(msg!("test-unclaimed", name = test.name))
                .in_file(&self.folder.path_of(&test.input))),
            None => Ok(()),
        }
    }

    fn declared(&mut self, table: &Value) -> Result<Subtask> {
        let name_value = table.require("name", "\"small\"")?;
        let name = name_value.parsed(|name| Ok(name.to_owned()))?;
        let is_taken = name == "sample" || self.groups.iter().any(|group| group.name == name);
        let is_odd = |c: char| c.is_control() || "/*?".contains(c);
        if is_taken || name.is_empty() || name.starts_with('.') || name.contains(is_odd) {
            return Err(name_value.error(msg!("subtask-bad-name", name)));
        }
        let narrowed =
            table.optional("bounds", |narrowed| bounds::narrow(self.bounds, narrowed))?;
        let mut subtask = Subtask {
            points: table.require("points", "30")?.number()?,
            about: table.or_default("about", Value::localized)?,
            bounds: narrowed.unwrap_or_else(|| self.bounds.to_vec()),
            needs: table.or_default("needs", |needs| self.needs(needs))?,
            formula: table.optional("formula", |formula| formula::read(self.folder, formula))?,
            validator_args: table.or_default("validator_args", overrides::validator_args)?,
            name,
            ..Subtask::default()
        };
        for pattern in table.get("tests").map_or(&[][..], Value::items) {
            if !self.claim(pattern.text()?.trim_end_matches(".in"), &mut subtask) {
                let message = msg!("pattern-matches-nothing", pattern = pattern.text()?);
                return Err(pattern.error(message));
            }
        }
        self.claim(&format!("{}/*", subtask.name), &mut subtask);
        self.finish(table, &mut subtask)?;
        if let Some(formula) = &subtask.formula {
            table.refuse("scoring", "formula")?;
            subtask.scoring = if formula.runs_on { Scoring::Sum } else { Scoring::Min };
        }
        if subtask.tests.is_empty() && !self.is_handout {
            return Err(table.error(msg!("subtask-no-tests", name = subtask.name)));
        }
        Ok(subtask)
    }

    fn needs(&self, list: &Value) -> Result<Vec<String>> {
        let mut needed = Vec::new();
        for item in list.items() {
            let name = item.parsed(|name| Ok(name.to_owned()))?;
            let Some(group) = self.groups.iter().find(|group| group.name == name) else {
                let error = item.error(msg!("needs-unknown", name));
                return Err(error.suggest(&name, self.groups.iter().map(|group| &group.name)));
            };
            needed.extend(group.needs.iter().chain([&group.name]));
        }
        let in_order = self.groups.iter().map(|group| &group.name);
        Ok(in_order.filter(|name| needed.contains(name)).cloned().collect())
    }

    /// Adds the stored tests that match, and says whether there was one.
    fn claim(&mut self, pattern: &str, subtask: &mut Subtask) -> bool {
        let pattern = WildMatch::new(pattern);
        let before = subtask.tests.len();
        for (test, position) in
            self.stored.iter_mut().filter(|(test, _)| pattern.matches(&test.name))
        {
            subtask.tests.push(*position.get_or_insert_with(|| {
                let name = test.name.clone();
                let answer = test.answer.clone();
                let input = Input::Stored(test.input.clone());
                let source = TestSource::new(name, self.groups.len(), input, answer);
                self.tests.push(TestSource { files: test.files.clone(), ..source });
                self.tests.len() - 1
            }));
        }
        subtask.tests.len() > before
    }

    /// Reads what declared and implicit subtasks share: the scoring and the generated tests.
    fn finish(&mut self, table: &Value, subtask: &mut Subtask) -> Result<()> {
        subtask.scoring = table.or_default("scoring", |value| {
            value.choice(&[("min", Scoring::Min), ("sum", Scoring::Sum)])
        })?;
        let first = self.tests.len();
        for line in table.get("generate").map_or(&[][..], Value::items) {
            for call in calls::generator_calls(self.folder, &self.generators, line)? {
                let name =
                    format!("{}/{}-{}", subtask.name, call.stem(), self.tests.len() - first + 1);
                subtask.tests.push(self.tests.len());
                let input = Input::Generated(call);
                self.tests.push(TestSource::new(name, self.groups.len(), input, None));
            }
            if self.tests.len() > MAX_TESTS {
                return Err(line.error(msg!("tests-too-many", limit = MAX_TESTS)));
            }
        }
        subtask.tests.sort_unstable();
        subtask.tests.dedup();
        Ok(())
    }
}
