//! A program's sources, by digest, laid out as its compiler will see them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Blob, BuildOptions, Digest, Language};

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
        }
    }

    /// A log or a trace, with the student's own name for the source in place of ours and its folder.
    pub fn with_name(&self, text: &str, name: &str) -> String {
        let ours = self.files[0].0.as_str();
        let rename = |piece: &str| match piece.strip_suffix(ours) {
            Some(before) if before.ends_with('/') => {
                let is_in_path = |c: char| !c.is_whitespace() && !matches!(c, '"' | '(');
                before.trim_end_matches(is_in_path).to_owned() + name
            }
            Some(before) => before.to_owned() + name,
            None => piece.to_owned(),
        };
        text.split_inclusive(ours).map(rename).collect()
    }
}
