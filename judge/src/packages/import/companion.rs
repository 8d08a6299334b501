//! A problem as the Competitive Companion browser extension sends it: limits and samples, in JSON.
//! Every field is untrusted.

mod sample;

use std::path::Path;
use std::time::Duration;

use agon_sandbox::ByteSize;
use serde::Deserialize;

use super::draft::{Draft, Program, Test, TimeLimit};
use super::importer::Importer;
use super::package::{LazyFile, Package};
use super::stage::{ASSUMED_MEMORY, ASSUMED_TIME};
use super::tree::Tree;
use super::{ImportedProblem, write_draft};
use crate::engine::Context;
use crate::model::units::format_duration;
use crate::model::{Error, Locale, Message, Result, msg, text};
use crate::packages::destination::Destination;

const MAX_SAMPLES: usize = 1000;
const MAX_NAME_CHARS: usize = 48;
const MAX_TEXT_CHARS: usize = 300;
/// Some sites give as little as 30 ms and 1 MB, in which a program may not even start here.
const LEAST_TIME: Duration = Duration::from_millis(250);
const LEAST_MEMORY: ByteSize = ByteSize::mib(32);

/// Comparing outputs would blame a right solution, so every run ends as a judge error instead.
const NO_INTERACTOR: &str = r#"// The site keeps this problem's interactor to itself. Write one in this file's place.
#include <stdio.h>

int main(void) {
    fputs("this problem has no interactor yet\n", stderr);
    return 3;
}
"#;

/// A problem that the Competitive Companion browser extension sent.
///
/// It is one of a batch, which is a whole contest or a single problem.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Posted {
    name: String,
    group: Option<String>,
    url: Option<String>,
    interactive: Option<bool>,
    /// In milliseconds. A parser that found none sends `null` or 0.
    time_limit: Option<f64>,
    /// In megabytes.
    memory_limit: Option<f64>,
    tests: Vec<Sample>,
    input: Option<Stream>,
    output: Option<Stream>,
    batch: Option<Batch>,
}

#[derive(Debug, Deserialize)]
struct Sample {
    input: String,
    output: String,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Stream {
    r#type: String,
    file_name: Option<String>,
}

#[derive(Debug, Deserialize)]
struct Batch {
    id: String,
    size: usize,
}

impl Posted {
    /// Reads the JSON that the extension posts.
    pub fn parse(json: &[u8]) -> Result<Self> {
        serde_json::from_slice(json).map_err(|error| {
            Error::user(msg!("posted-malformed", cause = printable(&error.to_string())))
        })
    }

    /// Returns the id of its batch, and how many problems that has.
    pub fn batch(&self) -> (String, usize) {
        let Some(batch) = &self.batch else { return (String::new(), 1) };
        (printable(&batch.id), batch.size.max(1))
    }

    fn folder_name(&self) -> String {
        let name: String = self.name.to_lowercase().chars().take(MAX_NAME_CHARS).collect();
        let words: Vec<_> =
            name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        if words.is_empty() { "problem".to_owned() } else { words.join("-") }
    }

    /// The site's own words are set as code, so that they stay text.
    fn statement(&self, locale: Locale) -> String {
        let parts =
            self.group.iter().chain(&self.url).map(|part| printable(part).replace('`', "'"));
        let origin: Vec<_> =
            parts.filter(|part| !part.is_empty()).map(|part| format!("- `{part}`\n")).collect();
        format!("{}\n\n{}", msg!("posted-statement").text(locale), origin.concat())
    }

    fn time_limit(&self, notes: &mut Vec<Message>) -> Duration {
        let sent = self.time_limit.filter(|milliseconds| (1.0..=3.6e6).contains(milliseconds));
        match sent.map(|milliseconds| Duration::from_millis(milliseconds as u64)) {
            Some(sent) if sent >= LEAST_TIME => sent,
            Some(sent) => {
                let limit = format_duration(LEAST_TIME);
                notes.push(msg!("posted-time-raised", sent = format_duration(sent), limit));
                LEAST_TIME
            }
            None => {
                notes.push(msg!("posted-time-assumed", limit = format_duration(ASSUMED_TIME)));
                ASSUMED_TIME
            }
        }
    }

    fn memory_limit(&self, notes: &mut Vec<Message>) -> ByteSize {
        let sent = self.memory_limit.filter(|megabytes| (1.0..=65536.0).contains(megabytes));
        match sent.map(|megabytes| ByteSize::mib(megabytes as u64)) {
            Some(sent) if sent >= LEAST_MEMORY => sent,
            Some(sent) => {
                notes.push(msg!("posted-memory-raised", sent, limit = LEAST_MEMORY));
                LEAST_MEMORY
            }
            None => {
                notes.push(msg!("posted-memory-assumed", limit = ASSUMED_MEMORY));
                ASSUMED_MEMORY
            }
        }
    }

    fn draft(&self) -> Result<Draft> {
        let title = printable(&self.name);
        if !(1..=MAX_SAMPLES).contains(&self.tests.len()) {
            let message = msg!("posted-sample-count", name = title, limit = MAX_SAMPLES);
            return Err(Error::user(message));
        }
        let mut draft = Draft::default();
        draft.title.0 = vec![(Locale::En, title)];
        draft.time_limit = TimeLimit::Given(self.time_limit(&mut draft.notes));
        draft.memory_limit = Some(self.memory_limit(&mut draft.notes));
        for (number, sample) in (1..).zip(&self.tests) {
            let [input, output] = [&sample.input, &sample.output]
                .map(|text| LazyFile::of(sample::cleaned(text, number, &mut draft.notes)));
            let test = Test::new(format!("{number}"), input, Some(output));
            draft.tests.push(Test { is_sample: true, ..test });
        }
        if self.interactive == Some(true) {
            let name = "interactor.c".to_owned();
            let source = LazyFile::of(NO_INTERACTOR);
            draft.interactor =
                Some(Program { files: vec![(name.clone(), source)], name, ..Program::default() });
            draft.notes.push(msg!("posted-interactive"));
        } else if self.input.as_ref().is_some_and(|input| input.r#type == "regex") {
            draft.notes.push(msg!("posted-pattern"));
        } else {
            let file = |stream: &Option<Stream>| {
                stream.as_ref().filter(|stream| stream.r#type == "file")?.file_name.clone()
            };
            draft.input_file = file(&self.input);
            draft.output_file = file(&self.output);
        }
        for locale in Locale::ALL {
            draft.add_document("statement", Some(locale), &self.statement(locale));
        }
        Ok(draft)
    }
}

/// Writes it as a new folder inside `folder`, under a name that is free.
pub fn receive(context: &Context, posted: &Posted, folder: &Path) -> Result<ImportedProblem> {
    let draft = posted.draft()?;
    let wanted = posted.folder_name();
    let numbered = (2..).map(|number| format!("{wanted}-{number}"));
    let is_free = |name: &String| folder.join(name).symlink_metadata().is_err();
    let name = [wanted.clone()].into_iter().chain(numbered).find(is_free).unwrap_or_default();
    let destination = Destination::new(folder, std::slice::from_ref(&name))?;
    let importer = Importer::new(context, &|_| (), &destination);
    let package = Package::top(Tree::empty(name.as_ref()));
    let mut problem = write_draft(&importer, "competitive-companion", &package, draft, &name)
        .map_err(|error| destination.as_published(error, &name))?;
    problem.source = printable(posted.url.as_deref().unwrap_or_default());
    destination.publish()?;
    Ok(problem)
}

/// Short, on one line, and without control characters.
fn printable(text: &str) -> String {
    text::shortened(text.replace(char::is_control, " ").trim(), MAX_TEXT_CHARS)
}
