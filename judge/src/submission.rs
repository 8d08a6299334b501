//! What a student hands in: a source file, or for an output-only task the outputs.

use std::collections::HashSet;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use crate::message::msg;
use crate::prepare::Test;
use crate::problem::MAX_TEST_SIZE;
use crate::problem::calls::{extension, stem};
use crate::program::{check_source, read_source};
use crate::store::Blob;
use crate::{Error, Folder, Judge, Language, Result, text};

#[derive(Clone, Debug)]
pub struct Submission(pub(crate) Content);

#[derive(Clone, Debug)]
pub(crate) enum Content {
    Source { language: Arc<Language>, text: Vec<u8>, name: String },
    Outputs(Vec<(String, Blob)>),
}

impl Submission {
    pub fn from_file(language: &Arc<Language>, file: &Path) -> Result<Self> {
        let text = read_source(&Folder::on_disk(file), "")?;
        let name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self(Content::Source { language: Arc::clone(language), text, name }))
    }

    /// `name` is what compilers' messages will call it.
    pub fn from_reader(language: &Arc<Language>, name: &str, raw: impl Read) -> Result<Self> {
        let mut text = Vec::new();
        let read =
            text::normalized(raw).take(crate::program::MAX_SOURCE.0 + 1).read_to_end(&mut text);
        read.map_err(|error| Error::unreadable(name.as_ref(), &error))?;
        check_source(&text).map_err(|error| error.in_file(name.as_ref()))?;
        Ok(Self(Content::Source { language: Arc::clone(language), text, name: name.to_owned() }))
    }

    /// No outputs yet; see [`Self::add_output`].
    pub fn outputs() -> Self {
        Self(Content::Outputs(Vec::new()))
    }

    /// Stores one file of an output-only submission.
    pub fn add_output(&mut self, judge: &Judge, name: &str, raw: impl Read) -> Result<()> {
        if let Content::Outputs(outputs) = &mut self.0
            && ["out", "ans", "txt", ""].contains(&extension(name).as_str())
        {
            let blob = judge.store.put(text::normalized(raw).take(MAX_TEST_SIZE.0))?;
            outputs.push((name.to_owned(), blob));
        }
        Ok(())
    }

    pub fn source(&self) -> Option<(&Arc<Language>, &[u8])> {
        match &self.0 {
            Content::Source { language, text, .. } => Some((language, text)),
            Content::Outputs(_) => None,
        }
    }
}

/// The file name, without its extension, of a test that is written out flat.
pub fn flat_name(test: &str) -> String {
    test.replace('/', "-")
}

/// The output for each test: the file that bears its name, or else `output3.txt` for the test `3`.
/// The subtask's name may be left out where the tests' own names all differ.
pub fn match_outputs(outputs: &[(String, Blob)], tests: &[Test]) -> Result<Vec<Option<Blob>>> {
    let plain = |name: &str| {
        let name = name.to_lowercase();
        let rest =
            name.strip_prefix("output").map_or(&*name, |rest| rest.trim_start_matches(['_', '-']));
        rest.parse::<u64>().map_or_else(|_| rest.to_owned(), |number| number.to_string())
    };
    let own = |test: &Test| plain(test.name.rsplit('/').next().unwrap_or_default());
    let are_distinct = tests.iter().map(own).collect::<HashSet<_>>().len() == tests.len();
    let output_for = |test: &Test| {
        let wanted = [Some(plain(&flat_name(&test.name))), are_distinct.then(|| own(test))];
        let mut matches =
            outputs.iter().filter(|(file, _)| wanted.contains(&Some(plain(stem(file)))));
        match (matches.next(), matches.next()) {
            (Some((first, _)), Some((second, _))) => Err(Error::user(msg!(
                "outputs-ambiguous",
                test = test.name,
                first = first,
                second = second
            ))),
            (found, _) => Ok(found.map(|(_, blob)| blob.clone())),
        }
    };
    tests.iter().map(output_for).collect()
}
