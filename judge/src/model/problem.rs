//! A problem, loaded from its folder, checked, and immutable from then on.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::PathBuf;

use serde::Serialize;

use super::file_name::{extension, stem};
use super::{
    Bound, BuildOptions, Call, CaseData, Error, Folder, Language, Locale, Localized, Overrides,
    OwnCase, Result, Rules, Source, Subtask, TaskType, input_picture, msg, score, text,
};

pub const MANIFEST: &str = "problem.toml";
/// What a submission is called beside its grader. In `graders/`, a file of this name is the starter.
pub const SOLUTION: &str = "solution";
/// CMS calls one that talks to a manager a stub.
pub const GRADERS: [&str; 2] = ["grader", "stub"];

/// Whether a program stands in for a problem's own. Only those have absolute paths.
pub fn is_users_own(file: &str) -> bool {
    file.starts_with('/')
}

/// A problem: its rules, its tests and its programs. [`Problem::load`] reads one.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Problem {
    /// The name by which commands know it.
    pub id: String,
    /// Its name for people.
    pub title: Localized,
    /// The techniques that it teaches.
    pub topics: Vec<String>,
    /// From 1 to 5.
    pub difficulty: Option<usize>,
    /// Where its files are.
    pub folder: Folder,
    /// Its limits, and how a submission reads and writes.
    pub rules: Rules,
    /// The ranges of its variables.
    pub bounds: Vec<Bound>,
    /// The samples, worth nothing, and then the subtasks.
    pub(crate) groups: Vec<Subtask>,
    pub(crate) tests: Vec<TestSource>,
    pub(crate) own_cases: Vec<OwnCase>,
    /// The user's programs that stand in for its own, with their headers or modules.
    pub(crate) own_sources: Vec<Source>,
    pub(crate) binary: bool,
    pub(crate) task: TaskType<Call>,
    /// What the subtasks' points should add up to.
    pub(crate) intended_score: f64,
    pub(crate) validators: Vec<Call>,
    /// The names of those that it had elsewhere, and that Agon cannot run.
    pub(crate) validators_left_out: Vec<String>,
    pub(crate) reference: Option<Call>,
    pub(crate) graders: Vec<String>,
    /// The folders in `include/`.
    pub(crate) includes: Vec<String>,
    pub(crate) build_options: BuildOptions,
    /// In place of the options' standards, for the programs at these paths.
    pub(crate) standard_of: BTreeMap<String, Vec<String>>,
    /// What a submission is saved as, where a driver in its language needs a name of its own.
    pub(crate) solution_files: Vec<String>,
    /// Whether submissions may start processes.
    pub(crate) processes: bool,
    /// Whether `verify` counts weaknesses as faults.
    pub(crate) strict: bool,
    /// Whether it is a student's copy, without the hidden tests.
    pub(crate) is_handout: bool,
    /// Whether its time limit was set for PyPy.
    pub(crate) prefers_pypy: bool,
    /// Calls that make no test, with which `stress` and diagnosis get new inputs.
    pub(crate) spare_calls: Vec<Call>,
    /// How to draw a counterexample.
    pub(crate) picture: Vec<input_picture::Part>,
}

#[derive(Clone, Debug)]
pub struct TestSource {
    pub name: String,
    /// The name that its place gives it, if another test has that one. Patterns match both.
    pub clashing_name: Option<String>,
    /// The first group that holds it, whose bounds its programs get.
    pub group: usize,
    pub input: Input,
    /// Without a stored answer, the reference writes one.
    pub answer: Option<String>,
    pub overrides: Overrides,
    /// The folder whose files the submission finds in its own.
    pub files: Option<String>,
}

impl TestSource {
    pub fn new(name: String, group: usize, input: Input, answer: Option<String>) -> Self {
        let overrides = Overrides::default();
        Self { name, clashing_name: None, group, input, answer, overrides, files: None }
    }

    /// The call that makes its input, unless that is stored.
    pub fn generator(&self) -> Option<&Call> {
        if let Input::Generated(call) = &self.input { Some(call) } else { None }
    }
}

#[derive(Clone, Debug)]
pub enum Input {
    Stored(String),
    Generated(Call),
}

/// A test that the statement shows.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Sample {
    /// The test's name.
    pub name: String,
    /// The start of its input.
    pub input: String,
    /// The start of its answer, if one is stored.
    pub output: Option<String>,
}

impl Problem {
    /// Its subtasks, without the samples.
    pub fn subtasks(&self) -> &[Subtask] {
        &self.groups[1..]
    }

    /// None, if its only subtask is the one that Agon makes of all the tests.
    pub(crate) fn declared_subtasks(&self) -> &[Subtask] {
        if matches!(self.subtasks(), [only] if only.name == "all") { &[] } else { self.subtasks() }
    }

    /// Fails for a student's copy, on which no score can be given.
    pub(crate) fn require_hidden_tests(&self) -> Result<()> {
        if self.is_handout {
            return Err(Error::user(msg!("handout-has-no-tests", problem = self.id)));
        }
        Ok(())
    }

    /// The points of all its subtasks.
    pub fn max_score(&self) -> f64 {
        score::rounded(self.groups.iter().map(|group| group.points).sum())
    }

    /// Adds a case of the student's own, which runs as `own/NAME` when only the samples are judged.
    ///
    /// With no answer, its output is shown and not checked.
    pub fn add_own_case(&mut self, name: &str, input: PathBuf, answer: Option<PathBuf>) {
        self.own_cases.push(OwnCase {
            name: format!("own/{name}"),
            input: CaseData::File(input),
            answer: answer.map(CaseData::File),
            is_sample: false,
        });
    }

    /// Every call of a generator.
    pub(crate) fn generator_calls(&self) -> impl Iterator<Item = &Call> {
        self.tests.iter().filter_map(TestSource::generator).chain(&self.spare_calls)
    }

    /// Whether it has no test but its samples, so that passing them all proves little.
    pub fn has_only_samples(&self) -> bool {
        self.tests.iter().all(|test| test.group == 0)
    }

    /// What a program is given for these bytes of a test: text with LF, unless the tests are binary.
    pub(crate) fn test_content<'r>(&self, raw: impl Read + 'r) -> Box<dyn Read + 'r> {
        if self.binary { Box::new(raw) } else { Box::new(text::normalized(raw)) }
    }

    /// Whether any test has an answer, files or arguments, which a student's own input lacks.
    pub(crate) fn has_more_than_inputs(&self) -> bool {
        // One that cannot be read as text is not empty.
        let is_blank = |file| self.folder.read_text(file).is_ok_and(|text| text.trim().is_empty());
        self.tests.iter().any(|test| {
            test.answer.as_deref().is_some_and(|file| !is_blank(file))
                || test.files.is_some()
                || !test.overrides.args.is_empty()
                || test.overrides.checker_args.is_some()
        })
    }

    /// Whether a submission may be run more than once on a test.
    pub fn is_multi_pass(&self) -> bool {
        self.task.max_passes() > 1
    }

    /// Whether a submission talks to one of the problem's programs.
    pub fn is_interactive(&self) -> bool {
        self.task.interactor().is_some()
    }

    /// The folder from which one of its programs is read.
    pub(crate) fn folder_of(&self, file: &str) -> Folder {
        if is_users_own(file) { Folder::on_disk(".") } else { self.folder.clone() }
    }

    pub(crate) fn own_source(&self, file: &str) -> Option<&Source> {
        let is_it = |path| std::path::absolute(path).is_ok_and(|path| path.as_os_str() == file);
        self.own_sources.iter().find(|source| is_it(&source.path))
    }

    /// For the program at this path within the folder.
    pub(crate) fn build_options_of(&self, file: &str) -> BuildOptions {
        let common = &self.build_options;
        let standards = self.standard_of.get(file).unwrap_or(&common.standards).clone();
        BuildOptions { standards, ..common.clone() }
    }

    /// Whether a submission is built together with files from `graders/`.
    pub fn has_graders(&self) -> bool {
        !self.graders.is_empty()
    }

    /// The reference solution's path within the folder.
    pub fn reference_file(&self) -> Option<&str> {
        self.reference.as_ref().map(|call| call.file.as_str())
    }

    /// Reads its samples: the first 64 KiB of each file.
    pub fn samples(&self) -> Result<Vec<Sample>> {
        let read = |name: &str| {
            let reader = text::normalized(self.folder.open(name)?);
            let mut bytes = Vec::new();
            std::io::copy(&mut std::io::Read::take(reader, 64 << 10), &mut bytes)?;
            Result::Ok(String::from_utf8_lossy(&bytes).into_owned())
        };
        let mut samples = Vec::new();
        for test in self.groups[0].tests.iter().map(|&index| &self.tests[index]) {
            if let Input::Stored(input) = &test.input {
                let shown = |file: &str| {
                    let stand_in = format!("{file}.shown");
                    read(if self.folder.has_file(&stand_in) { &stand_in } else { file })
                };
                let output = test.answer.as_deref().map(shown).transpose()?;
                samples.push(Sample { name: test.name.clone(), input: shown(input)?, output });
            }
        }
        Ok(samples)
    }

    /// The Markdown of `KIND.LANGUAGE.md`, such as the statement, in `locale` if there is one.
    pub fn document(&self, kind: &str, locale: Locale) -> Result<Option<String>> {
        let locales = [locale].into_iter().chain(Locale::ALL);
        let translated = locales.map(|locale| format!("{kind}.{}.md", locale.code()));
        let found =
            translated.chain([format!("{kind}.md")]).find(|name| self.folder.has_file(name));
        found.map(|name| self.folder.read_text(&name)).transpose()
    }

    /// The coach's starter for a task with graders.
    pub fn starter(&self, language: &Language) -> Result<Option<String>> {
        self.starter_in(language, Locale::En)
    }

    /// That starter, or its translation if a folder such as `graders/el/` has one.
    pub fn starter_in(&self, language: &Language, locale: Locale) -> Result<Option<String>> {
        self.grader_for(language)?;
        let is_starter =
            |file: &&String| stem(file).eq_ignore_ascii_case(SOLUTION) && language.owns(file);
        let Some(file) = self.graders.iter().find(is_starter) else { return Ok(None) };
        let translated = format!("graders/{}/{file}", locale.code());
        let is_translated = self.folder.has_file(&translated);
        let path = if is_translated { translated } else { format!("graders/{file}") };
        self.folder.read_text(&path).map(Some)
    }

    /// The name, without its extension, by which a grader or a driver finds a submission.
    pub(crate) fn solution_stem(&self, language: &Language) -> &str {
        let own = self.solution_files.iter().find(|file| language.owns(file));
        own.map_or(SOLUTION, |file| stem(file))
    }

    pub(crate) fn grader_for(&self, language: &Language) -> Result<Option<&String>> {
        let graders = || {
            self.graders.iter().filter(|file| GRADERS.contains(&stem(file).to_lowercase().as_str()))
        };
        match graders().find(|file| language.owns(file)) {
            None if graders().next().is_some() => {
                let known: Vec<_> = graders().map(|file| format!(".{}", extension(file))).collect();
                let extensions = known.join(", ");
                Err(Error::user(msg!("grader-missing", language = language.name, extensions)))
            }
            found => Ok(found),
        }
    }

    /// The file that holds a test's input, or `problem.toml` for a generated one.
    pub(crate) fn file_of(&self, test: usize) -> &str {
        match &self.tests[test].input {
            Input::Stored(file) => file,
            Input::Generated(_) => MANIFEST,
        }
    }
}
