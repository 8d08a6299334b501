//! Programming languages, as data. Each private field is a key that docs/settings.md explains.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use agon_sandbox::ByteSize;
use serde::{Deserialize, Serialize};

use super::file_name::extension;
use super::support_files::PYTHON;
use super::{Error, Result, msg};

/// A programming language: how its programs are built and run.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Language {
    /// Its name in commands and reports, such as `cpp`.
    pub id: String,
    /// Its name for people, such as `C++`.
    pub name: String,
    /// The extensions of its files, without the dot.
    pub extensions: Vec<String>,
    /// What a problem's time limit is multiplied by.
    pub time_factor: f64,
    /// What is added to the memory limit, for the runtime's own needs.
    pub memory_extra: ByteSize,
    /// The text that `agon start` writes, where the settings give one.
    pub starter: Option<String>,
    pub(crate) aliases: Vec<String>,
    pub(crate) headers: Vec<String>,
    pub(crate) install: String,
    pub(crate) locate: BTreeMap<String, Vec<String>>,
    pub(crate) also_needs: Vec<String>,
    pub(crate) readable: Vec<String>,
    pub(crate) named_by_class: bool,
    pub(crate) compile: Vec<String>,
    pub(crate) static_flags: Vec<String>,
    pub(crate) static_check: Option<String>,
    pub(crate) allocation_hook: bool,
    pub(crate) precompile: Vec<String>,
    pub(crate) precompile_debug: Vec<String>,
    pub(crate) debug: Vec<String>,
    #[serde(default)]
    pub(crate) debug_flags: Vec<String>,
    #[serde(default)]
    pub(crate) debug_at_run: Vec<String>,
    #[serde(default)]
    pub(crate) sampler: Sampler,
    #[serde(default)]
    pub(crate) sampler_flags: Vec<String>,
    pub(crate) run: Vec<String>,
    pub(crate) keep: Vec<String>,
    pub(crate) env: BTreeMap<String, String>,
    pub(crate) out_of_memory: Vec<String>,
    pub(crate) hello: Option<String>,
    pub(crate) define: Vec<String>,
    pub(crate) define_at_run: Vec<String>,
    pub(crate) standards: BTreeMap<String, Vec<String>>,
    pub(crate) files: BTreeMap<String, String>,
    pub(crate) site_hook: bool,
    pub(crate) needs_utf8: bool,
    pub(crate) reserves_addresses: bool,
}

/// What records the stacks of a program that was too slow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Sampler {
    #[default]
    None,
    Native,
    Python,
    PyPy,
    Java,
}

impl Language {
    /// The time that a program in this language gets, for a problem's limit.
    pub fn allowed_time(&self, limit: Duration) -> Duration {
        limit.mul_f64(self.time_factor)
    }

    /// Whether a source can use headers or modules of the user's own.
    pub fn takes_own_files(&self) -> bool {
        !self.headers.is_empty() || self.uses_python_support()
    }

    /// Fails, with the choices, unless it has a standard of this name.
    pub fn require_standard(&self, name: &str) -> Result<()> {
        if self.standards.contains_key(name) {
            return Ok(());
        }
        let unknown = Error::user(msg!("standard-unknown", language = self.name, name));
        // No name is nearer to another than `c++17` is to `c++11`, so none is suggested.
        Err(unknown.suggest("", self.standards.keys()))
    }

    pub(crate) fn owns(&self, file: &str) -> bool {
        self.extensions.contains(&extension(file))
    }

    pub(crate) fn is_header(&self, file: &str) -> bool {
        self.headers.contains(&extension(file))
    }

    /// The installed programs with which its `compile` and `run` start.
    pub(crate) fn programs(&self) -> impl Iterator<Item = &String> {
        self.compile.first().into_iter().chain(self.run.first()).filter(|name| !name.contains('{'))
    }

    /// A language from the settings may name the script without knowing of the hook.
    pub(crate) fn uses_python_support(&self) -> bool {
        let mut words = self.compile.iter().chain(&self.run);
        self.site_hook || words.any(|word| word.ends_with(PYTHON[0].0))
    }

    /// The names and texts of those that every program in this language gets and keeps.
    pub(crate) fn support_files(&self) -> impl Iterator<Item = (&str, &str)> {
        let own = self.files.iter().map(|(name, text)| (name.as_str(), text.as_str()));
        own.chain(PYTHON.into_iter().filter(|_| self.uses_python_support()))
    }

    /// Adds the command that installs it, if it names one.
    pub(crate) fn with_install_note(&self, error: Error) -> Error {
        if self.install.is_empty() {
            error
        } else {
            error.note(msg!("install-with", command = self.install))
        }
    }
}

/// Every known language. Where two share an extension, the first has it.
#[derive(Clone, Debug)]
pub struct Languages(pub(crate) Vec<Arc<Language>>);

impl Languages {
    /// The languages, in order.
    pub fn all(&self) -> &[Arc<Language>] {
        &self.0
    }

    /// Finds a language by its id, an alias or an extension.
    pub fn named(&self, name: &str) -> Result<&Arc<Language>> {
        let lower = name.to_lowercase();
        let by_id = self.0.iter().find(|language| language.id == name || language.id == lower);
        let by_alias = || {
            self.0.iter().find(|language| {
                language.aliases.contains(&lower) || language.extensions.contains(&lower)
            })
        };
        by_id.or_else(by_alias).ok_or_else(|| {
            Error::user(msg!("language-unknown", name))
                .suggest(name, self.0.iter().map(|language| &language.id))
        })
    }

    /// The language called `name`, or else that of the file's extension.
    pub fn for_file(&self, file: &Path, name: Option<&str>) -> Result<&Arc<Language>> {
        if let Some(name) = name {
            return self.named(name);
        }
        self.0.iter().find(|language| language.owns(&file.to_string_lossy())).ok_or_else(|| {
            let ids: Vec<_> = self.0.iter().map(|language| language.id.as_str()).collect();
            Error::user(msg!("extension-unknown", languages = ids.join(", "))).in_file(file)
        })
    }
}
