//! A problem, loaded from its folder, checked, and immutable from then on.

pub(crate) mod bounds;
pub(crate) mod build_options;
pub(crate) mod calls;
pub(crate) mod formula;
mod improvised;
mod load;
pub(crate) mod overrides;
pub(crate) mod pins;
pub(crate) mod solutions;
mod subtasks;
mod test_files;
mod test_names;

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use self::bounds::Bound;
use self::build_options::BuildOptions;
use self::calls::Call;
use self::formula::Formula;
pub(crate) use self::load::MAX_INSTANCES;
use self::overrides::{Overrides, ValidatorArgs};
use crate::check::icpc;
use crate::{ByteSize, Folder, Locale, Localized, Result};

pub(crate) const MAX_TESTS: usize = 100_000;
pub(crate) const DEFAULT_OUTPUT_LIMIT: ByteSize = ByteSize::mib(64);
pub(crate) const MAX_TEST_SIZE: ByteSize = ByteSize::mib(2048);

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Problem {
    pub id: String,
    pub title: Localized,
    pub folder: Folder,
    pub rules: Rules,
    pub bounds: Vec<Bound>,
    /// The samples, worth nothing, and then the subtasks.
    pub(crate) groups: Vec<Subtask>,
    pub(crate) tests: Vec<TestSource>,
    pub(crate) binary: bool,
    pub(crate) checker: Option<Call>,
    pub(crate) interactor: Option<Call>,
    pub(crate) validator: Option<Call>,
    /// Those after the first.
    pub(crate) more_validators: Vec<Call>,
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
}

/// How a submission is run and its output judged.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rules {
    pub time_limit: Duration,
    pub memory_limit: ByteSize,
    pub output_limit: ByteSize,
    pub input_file: Option<String>,
    pub output_file: Option<String>,
    /// Whether standard streams are accepted beside the named files.
    pub standard_streams: bool,
    pub output_only: bool,
    /// Whether reports keep the hidden tests secret.
    pub exam: bool,
    pub(crate) max_score: f64,
    pub(crate) compare: Compare,
    pub(crate) protocol: Protocol,
    /// Whether no language gets its allowance of time.
    pub(crate) exact_time_limit: bool,
    /// The most times that a submission is run on one test.
    pub(crate) passes: usize,
    pub(crate) channel: Channel,
    /// How many of a submission talk to a CMS manager at once.
    pub(crate) instances: usize,
    /// What a testlib checker's `points X` is out of.
    pub(crate) full_points: f64,
}

/// How a submission reaches a CMS manager.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Channel {
    #[default]
    Streams,
    /// Each program's arguments name the file that it reads, and then the one that it writes.
    Fifos,
    SwappedFifos,
}

impl Channel {
    pub const NAMES: [(&str, Self); 3] =
        [("streams", Self::Streams), ("fifos", Self::Fifos), ("swapped-fifos", Self::SwappedFifos)];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Compare {
    #[default]
    Tokens,
    /// Tokens, each on the same line as in the answer.
    Lines,
    CaseInsensitive,
    Exact,
    Floats {
        tolerance: f64,
    },
    Icpc(icpc::Flags),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Protocol {
    #[default]
    Testlib,
    Icpc,
    Cms,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Subtask {
    pub name: String,
    pub points: f64,
    pub about: Localized,
    pub bounds: Vec<Bound>,
    /// The names of the earlier groups that it needs, directly or not.
    pub needs: Vec<String>,
    /// With a formula, it only says whether a rejected test ends the subtask.
    pub(crate) scoring: Scoring,
    pub(crate) formula: Option<Formula>,
    pub(crate) validator_args: ValidatorArgs,
    /// Positions among the problem's tests, rising.
    pub(crate) tests: Vec<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Scoring {
    #[default]
    Min,
    Sum,
}

#[derive(Clone, Debug)]
pub(crate) struct TestSource {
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
    fn new(name: String, group: usize, input: Input, answer: Option<String>) -> Self {
        let overrides = Overrides::default();
        Self { name, clashing_name: None, group, input, answer, overrides, files: None }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Input {
    Stored(String),
    Generated(Call),
}

#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Sample {
    pub name: String,
    pub input: String,
    pub output: Option<String>,
}

impl Subtask {
    /// Its own tests, as positions in a report's.
    pub fn tests(&self) -> &[usize] {
        &self.tests
    }
}

impl Problem {
    pub fn subtasks(&self) -> &[Subtask] {
        &self.groups[1..]
    }

    pub fn max_score(&self) -> f64 {
        crate::score::rounded(self.groups.iter().map(|group| group.points).sum())
    }

    pub fn is_multi_pass(&self) -> bool {
        self.rules.passes > 1
    }

    pub fn is_interactive(&self) -> bool {
        self.interactor.is_some()
    }

    /// Whether a test is more than one output that an answer can be written for.
    pub(crate) fn is_dialogue(&self) -> bool {
        self.is_interactive() || self.is_multi_pass()
    }

    /// For the program at this path within the folder.
    pub(crate) fn build_options_of(&self, file: &str) -> BuildOptions {
        let common = &self.build_options;
        let standards = self.standard_of.get(file).unwrap_or(&common.standards).clone();
        BuildOptions { standards, ..common.clone() }
    }

    pub fn has_graders(&self) -> bool {
        !self.graders.is_empty()
    }

    /// The reference solution's path within the folder.
    pub fn reference_file(&self) -> Option<&str> {
        self.reference.as_ref().map(|call| call.file.as_str())
    }

    /// The first 64 KiB of each sample's files.
    pub fn samples(&self) -> Result<Vec<Sample>> {
        let read = |name: &str| {
            let reader = crate::text::normalized(self.folder.open(name)?);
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
        let translated = [locale]
            .into_iter()
            .chain(Locale::ALL)
            .map(|locale| format!("{kind}.{}.md", locale.code()));
        let found =
            translated.chain([format!("{kind}.md")]).find(|name| self.folder.has_file(name));
        found.map(|name| self.folder.read_text(&name)).transpose()
    }

    /// The file that holds a test's input, or `problem.toml` for a generated one.
    pub(crate) fn file_of(&self, test: usize) -> &str {
        match &self.tests[test].input {
            Input::Stored(file) => file,
            Input::Generated(_) => load::MANIFEST,
        }
    }
}
