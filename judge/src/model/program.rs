//! A program's sources, by digest, laid out as its compiler will see them.

use std::ops::Not;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::own_build::OwnNames;
use super::{Blob, BuildOptions, Digest, Language, OwnFlags};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Program {
    pub language: Arc<Language>,
    /// The program's own source first.
    pub files: Vec<(String, Blob)>,
    /// The file, or for Java the class, in which it starts.
    pub main: String,
    pub build_with: BuildWith,
    /// Those of its files that are not source, which it finds in its working folder.
    pub data: Vec<String>,
    pub may_fork: bool,
    pub options: BuildOptions,
    /// `None` for a problem's own program.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub own: Option<Box<OwnNames>>,
    /// Whether it also gets a build with run-time checks, for `--debug`.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub has_checks: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum BuildWith {
    /// The language's `compile`.
    #[default]
    LanguageCommand,
    Rust2024,
    /// Rust 2024, and as a library the kit that has this digest.
    RustKit(Digest),
}

/// A problem's program, with the arguments that `problem.toml` gives it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tool {
    pub program: Program,
    pub args: Vec<String>,
    /// Its file, for messages.
    pub origin: String,
}

impl Program {
    /// One with no files yet.
    pub fn new(language: &Arc<Language>) -> Self {
        Self {
            language: Arc::clone(language),
            files: Vec::new(),
            main: String::new(),
            build_with: BuildWith::LanguageCommand,
            data: Vec::new(),
            may_fork: false,
            options: BuildOptions::default(),
            own: None,
            has_checks: false,
        }
    }

    /// Whether a file is one of the user's own, which only an `#include` or an `import` reads.
    pub fn is_own(&self, file: &str) -> bool {
        self.own.as_ref().is_some_and(|own| own.paths.contains_key(file))
    }

    /// `None` if the user chose nothing.
    pub fn own_flags(&self) -> Option<OwnFlags> {
        self.own.as_ref().map(|own| own.flags.clone()).filter(|flags| *flags != OwnFlags::default())
    }

    /// A log or a trace, with the student's own names for the files in place of ours and their folder.
    pub fn with_name(&self, text: &str, name: &str) -> String {
        let own = self.own.iter().flat_map(|own| &own.paths);
        let own = own.map(|(ours, path)| (ours.as_str(), path.as_str()));
        let names: Vec<_> = own.chain([(self.files[0].0.as_str(), name)]).collect();
        let mut found = Vec::new();
        for (ours, theirs) in names {
            found.extend(text.match_indices(ours).map(|(at, _)| (at, ours, theirs)));
        }
        found.sort_unstable();
        let is_in_path = |c: char| !c.is_whitespace() && !matches!(c, '"' | '(');
        let mut renamed = String::new();
        let mut copied = 0;
        for (at, ours, theirs) in found {
            // A module's name may end in the source's.
            let Some(before) = text.get(copied..at) else { continue };
            renamed +=
                if before.ends_with('/') { before.trim_end_matches(is_in_path) } else { before };
            renamed += theirs;
            copied = at + ours.len();
        }
        renamed + &text[copied..]
    }
}
