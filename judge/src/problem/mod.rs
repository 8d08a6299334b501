//! A problem, loaded from its folder, checked, and immutable from then on.

pub(crate) mod bounds;
pub(crate) mod calls;
mod improvised;
mod load;
pub(crate) mod pins;
pub(crate) mod solutions;
mod subtasks;
mod test_files;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use self::bounds::Bound;
use self::calls::Call;
use crate::{ByteSize, Folder, Locale, Localized, Result};

pub(crate) const MAX_TESTS: usize = 100_000;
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
    pub(crate) reference: Option<Call>,
    pub(crate) graders: Vec<String>,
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
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Compare {
    Tokens,
    CaseInsensitive,
    Exact,
    Floats { tolerance: f64 },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Protocol {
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
    pub(crate) scoring: Scoring,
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
    /// The first group that holds it, whose bounds its programs get.
    pub group: usize,
    pub input: Input,
    /// Without a stored answer, the reference writes one.
    pub answer: Option<String>,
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

    pub fn is_interactive(&self) -> bool {
        self.interactor.is_some()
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
                let output = test.answer.as_deref().map(read).transpose()?;
                samples.push(Sample { name: test.name.clone(), input: read(input)?, output });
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
