//! What a job is asked to do: the body of `POST /api/jobs`, which a ticket keeps as it came.

use std::fs;
use std::path::Path;

use agon_judge::{ByteSize, Error, Judge, Languages, Problem, Result, Submission};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

use crate::messages::msg;
use crate::service::context::Context;

const LONGEST_NAME: usize = 200;
/// In a class, which keeps every one.
const LARGEST_SOURCE: ByteSize = ByteSize::kib(256);

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum JobKind {
    Submit,
    Test,
    Run,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Order {
    pub kind: JobKind,
    pub problem: String,
    /// The one that a submission is for, where its problem is in several.
    pub contest: Option<String>,
    language: Option<String>,
    /// What messages and the history call the source.
    file: Option<String>,
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    source: String,
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    pub input: String,
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    outputs: Vec<Upload>,
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    pub all: bool,
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    pub no_diagnose: bool,
    pub effort: Option<u32>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
struct Upload {
    name: String,
    base64: String,
}

impl Order {
    pub fn size(&self) -> usize {
        let uploads = self.outputs.iter().map(|upload| upload.name.len() + upload.base64.len());
        self.source.len() + self.input.len() + uploads.sum::<usize>()
    }

    /// Finds what can be found without a judge, so that it is refused and not queued.
    pub fn check(&self, context: &Context, problem: &Problem) -> Result<()> {
        self.file.as_deref().map(check_name).transpose()?;
        if context.record.is_class() && self.source.len() as u64 > LARGEST_SOURCE.0 {
            return Err(Error::user(msg!("class-source-large", limit = LARGEST_SOURCE)));
        } else if !problem.rules.output_only {
            let (submission, _) = self.program(&context.app.settings()?.languages)?;
            let missing = submission.source().filter(|(language, _)| !context.app.offers(language));
            return missing.map_or(Ok(()), |(language, _)| {
                Err(Error::user(msg!("class-language-missing", language = language.name)))
            });
        }
        if self.outputs.is_empty() || self.kind == JobKind::Run {
            return Err(Error::user(msg!("outputs-wanted")));
        }
        self.outputs.iter().try_for_each(|upload| upload.content().map(drop))
    }

    /// With the name of its file.
    pub fn submission(&self, judge: &Judge, problem: &Problem) -> Result<(Submission, String)> {
        if !problem.rules.output_only {
            return self.program(judge.languages());
        }
        let folder = tempfile::tempdir()?;
        for upload in &self.outputs {
            let content = upload.content()?;
            fs::write(folder.path().join(&upload.name), content)?;
        }
        // One file alone may be a zip.
        let (path, name) = match &self.outputs[..] {
            [only] => (folder.path().join(&only.name), only.name.clone()),
            _ => (folder.path().to_owned(), "outputs".to_owned()),
        };
        let outputs = Submission::from_outputs(judge, &path);
        Ok((outputs.map_err(|error| error.in_file(name.as_ref()))?, name))
    }

    fn program(&self, languages: &Languages) -> Result<(Submission, String)> {
        let language = match (&self.file, &self.language) {
            (None, None) => return Err(Error::user(msg!("serve-no-language"))),
            (file, name) => {
                languages.for_file(Path::new(file.as_deref().unwrap_or("")), name.as_deref())?
            }
        };
        let name = self.file.clone();
        let name = name.unwrap_or_else(|| format!("{}.{}", self.problem, language.extensions[0]));
        Ok((Submission::from_reader(language, &name, self.source.as_bytes())?, name))
    }
}

impl Upload {
    fn content(&self) -> Result<Vec<u8>> {
        check_name(&self.name)?;
        STANDARD.decode(&self.base64).map_err(|error| {
            Error::user(msg!("serve-malformed", cause = error)).in_file(self.name.as_ref())
        })
    }
}

fn check_name(name: &str) -> Result<()> {
    let is_plain = !["", ".", ".."].contains(&name)
        && name.len() <= LONGEST_NAME
        && !name.contains(|c: char| c == '/' || c.is_control());
    if is_plain { Ok(()) } else { Err(Error::user(msg!("serve-bad-name", limit = LONGEST_NAME))) }
}
