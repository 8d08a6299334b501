//! A native problem that is not written yet. Importers fill one in, whatever their format.

use std::collections::BTreeMap;
use std::time::Duration;

use agon_sandbox::ByteSize;

use super::package::{LazyFile, Package};
use crate::model::limits::MAX_SOURCE;
use crate::model::{
    BuildOptions, Channel, Compare, Formula, Locale, Localized, Message, Overrides, Protocol,
    Result, Scoring, ValidatorArgs, Verdict,
};
use crate::packages::paths::{joined, last_name};

/// Fields mean what the keys of `problem.toml` do. Names need not be safe or distinct.
#[derive(Default)]
pub struct Draft {
    /// By default, the package's name.
    pub title: Localized,
    /// Its authors, source and licence, which head `problem.toml` as comments.
    pub credits: Vec<String>,
    pub time_limit: TimeLimit,
    pub exact_time_limit: bool,
    pub memory_limit: Option<ByteSize>,
    pub output_limit: Option<ByteSize>,
    pub compare: Compare,
    pub protocol: Protocol,
    pub input_file: Option<String>,
    pub output_file: Option<String>,
    pub standard_streams: bool,
    pub output_only: bool,
    pub binary: bool,
    pub processes: bool,
    pub build_options: BuildOptions,
    /// `solution_file`.
    pub solution_files: Vec<String>,
    /// `max_passes`.
    pub passes: Option<usize>,
    pub channel: Channel,
    pub instances: Option<usize>,
    pub full_points: Option<f64>,
    /// The samples too. They keep this order.
    pub tests: Vec<Test>,
    pub subtasks: Vec<Subtask>,
    /// For a problem without subtasks, as is `max_score`.
    pub scoring: Scoring,
    pub max_score: Option<f64>,
    pub checker: Option<Program>,
    pub interactor: Option<Program>,
    /// One in a language that Agon does not know is left out, with a note. So is a solution.
    pub validators: Vec<Program>,
    pub validators_left_out: Vec<String>,
    /// What the program steps of formulas run.
    pub scorer: Option<Program>,
    pub solutions: Vec<Solution>,
    pub generators: Vec<Program>,
    pub stress: Vec<GeneratorCall>,
    /// `python = "pypy"`.
    pub prefers_pypy: bool,
    /// Everything else, by its native path: `graders/`, `attachments/`, statements.
    pub files: BTreeMap<String, LazyFile>,
    /// The labelled solutions that the importer left out, as the package names them.
    pub solutions_left_out: Vec<String>,
    /// What was left out or assumed. Whatever would change a verdict is an error instead.
    pub notes: Vec<Message>,
}

#[derive(Clone, Copy, Default)]
pub enum TimeLimit {
    /// A default is assumed, with a note, as it is for the memory limit.
    #[default]
    Unknown,
    Given(Duration),
    /// `factor` times the slowest of the solutions' `timed` tests, rounded up to a multiple of `step`.
    Inferred {
        factor: f64,
        step: Duration,
    },
}

#[derive(Clone)]
pub struct Test {
    pub name: String,
    pub is_sample: bool,
    pub input: LazyFile,
    /// Without one, the reference writes it.
    pub answer: Option<LazyFile>,
    pub overrides: Overrides,
    /// Files to write beside it, by what follows its name, such as `.files/map.txt`.
    pub beside: Vec<(String, LazyFile)>,
}

#[derive(Clone, Default)]
pub struct Subtask {
    pub name: String,
    pub points: f64,

    /// Positions in [`Draft::subtasks`], before its own.
    pub needs: Vec<usize>,
    pub needs_samples: bool,
    pub scoring: Scoring,
    pub formula: Option<Formula>,
    pub validator_args: ValidatorArgs,
    /// Positions in [`Draft::tests`]. Subtasks may share a test. A sample is copied to be in one.
    pub tests: Vec<usize>,
}

/// One source file, or several that make a folder: with headers, modules, or `build` and `run`.
#[derive(Clone, Default)]
pub struct Program {
    /// As the package calls it.
    pub name: String,
    pub files: Vec<(String, LazyFile)>,
    pub args: Vec<String>,
    /// In place of the problem's.
    pub standards: Vec<String>,
}

#[derive(Clone)]
pub struct GeneratorCall {
    /// A position in [`Draft::generators`].
    pub generator: usize,
    pub args: Vec<String>,
    /// Which argument is a seed, if that is known.
    pub seed_at: Option<usize>,
}

#[derive(Clone, Default)]
pub struct Solution {
    pub program: Program,
    /// Parts it from another of the same name, such as the folder that it came from.
    pub label: String,
    /// It becomes `solutions/reference.*`. Of several, the first that can be kept does.
    pub is_reference: bool,
    pub language: Option<String>,
    /// The file in which a folder starts.
    pub main: Option<String>,
    pub expected: Expected,
    /// What it must get on some tests, given as positions in [`Draft::tests`].
    pub expected_on: Vec<(Vec<usize>, Expected)>,

    /// The least and the most.
    pub score: Option<(f64, f64)>,
    /// The tests on which it bounds an inferred time limit.
    pub timed: Vec<usize>,
}

/// By default, it is accepted.
#[derive(Clone, Default, PartialEq)]
pub struct Expected {
    /// What its failing tests may get.
    pub failures: Vec<Verdict>,
    /// Some test gets one of these. By default they are `failures`; with AC, it need not fail.
    pub required: Option<Vec<Verdict>>,
}

impl Expected {
    /// For a solution without a label: it only has to compile.
    pub fn anything() -> Self {
        use Verdict::{Ac, Mle, Ole, Partial, Re, Tle, Wa};
        let failures = vec![Wa, Partial, Tle, Mle, Re, Ole];
        Self { required: Some([&[Ac], &failures[..]].concat()), failures }
    }
}

impl Test {
    pub fn new(name: impl Into<String>, input: LazyFile, answer: Option<LazyFile>) -> Self {
        let name = name.into();
        let overrides = Overrides::default();
        Self { name, is_sample: false, input, answer, overrides, beside: Vec::new() }
    }
}

/// Whether some file of a program has one of these words.
pub fn mentions<'f>(
    files: impl IntoIterator<Item = &'f (String, LazyFile)>,
    words: &[&str],
) -> bool {
    let mut texts = files.into_iter().flat_map(|(_, content)| content.text(MAX_SOURCE));
    texts.any(|text| words.iter().any(|word| text.contains(word)))
}

impl Subtask {
    /// One that is passed whole or not at all.
    pub fn new(name: impl Into<String>, points: f64, tests: Vec<usize>) -> Self {
        Self { name: name.into(), points, tests, ..Self::default() }
    }
}

impl Program {
    /// A file of the package, or a folder with all that is below it.
    pub fn read(package: &Package, path: &str) -> Result<Self> {
        let name = last_name(path).to_owned();
        let file = |name: String| Ok((name.clone(), package.file(&joined(path, &name))?));
        let files = if package.has_folder(path) {
            package.files_below(path)?.into_iter().map(file).collect::<Result<_>>()?
        } else {
            vec![(name.clone(), package.file(path)?)]
        };
        Ok(Self { name, files, ..Self::default() })
    }
}

impl Draft {
    /// Whether a checker or an interactor rules on the outputs.
    pub fn has_judging_program(&self) -> bool {
        self.checker.is_some() || self.interactor.is_some()
    }

    /// Every input and answer.
    pub fn test_files(&self) -> impl Iterator<Item = &LazyFile> {
        self.tests.iter().flat_map(|test| test.answer.iter().chain([&test.input]))
    }

    /// Adds a file under `attachments/`, and returns its path from the problem's folder.
    pub fn attach(&mut self, name: &str, content: LazyFile) -> String {
        let parts: Vec<_> =
            name.split('/').filter(|part| !matches!(*part, "" | "." | "..")).collect();
        let is_free = |path: &String| match self.files.get(path) {
            Some(known) => known.origin().is_some() && known.origin() == content.origin(),
            None => true,
        };
        let folders = [String::new()].into_iter().chain((2..).map(|number| format!("{number}/")));
        let mut paths = folders.map(|folder| format!("attachments/{folder}{}", parts.join("/")));
        let path = paths.find(is_free).unwrap_or_default();
        self.files.insert(path.clone(), content);
        path
    }

    /// `kind` is `statement` or `editorial`. Without a locale, it is shown where no other is.
    pub fn add_document(&mut self, kind: &str, locale: Option<Locale>, markdown: &str) {
        let code = locale.map(|locale| format!(".{}", locale.code())).unwrap_or_default();
        let text = markdown.trim().to_owned() + "\n";
        self.files.insert(format!("{kind}{code}.md"), LazyFile::of(text));
    }
}
