//! What users add to the build of their own source: headers or modules, macros and a standard.

use std::collections::BTreeMap;
use std::path::PathBuf;

use agon_sandbox::ByteSize;
use serde::{Deserialize, Serialize};

use super::{Message, msg};

/// They reach the sandbox together, as descriptors.
pub const MAX_OWN_FILES: usize = 100;
pub const MAX_OWN_BYTES: ByteSize = ByteSize::mib(4);

/// What the user's settings and flags add to a build.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct BuildChoices {
    /// Folders in which to look for headers and Python modules.
    pub include: Vec<PathBuf>,
    /// Each is `NAME` or `NAME=VALUE`.
    pub macros: Vec<String>,
    /// Standards of any languages, such as `c++17`. The first of the source's language counts.
    pub standards: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub struct OwnBuild {
    pub files: Vec<OwnFile>,
    /// Those of the source itself.
    pub includes: Includes,
    /// The files that are named and exist, but were not taken, by the names in their `#include`.
    pub refused: BTreeMap<String, Refusal>,
    pub flags: OwnFlags,
}

/// The macros and the standard that the user chose for a build.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct OwnFlags {
    /// Each is `NAME` or `NAME=VALUE`.
    pub macros: Vec<String>,
    /// Such as `c++17`.
    pub standard: Option<String>,
}

/// For each name in a file's directives, as it is spelt there, a position in [`OwnBuild::files`].
pub type Includes = BTreeMap<String, usize>;

/// A header, or a Python module.
#[derive(Clone, Debug)]
pub struct OwnFile {
    /// From the current folder.
    pub path: String,
    pub text: Vec<u8>,
    pub includes: Includes,
    /// Where Python looks for it, such as `lib/graph.py`.
    pub module: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Refusal {
    OfProblem,
    OfAgon,
    NotHeader,
    Unreadable,
    TooMuch,
}

/// What a submitted program keeps of its user's own build, for messages and the report.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct OwnNames {
    /// Whether such files were looked for at all.
    pub are_allowed: bool,
    /// Each file's name in the build, and its path from the user's current folder.
    pub paths: BTreeMap<String, String>,
    pub flags: OwnFlags,
    pub refused: BTreeMap<String, Refusal>,
}

impl Refusal {
    pub fn message(self, header: &str) -> Message {
        match self {
            Self::OfProblem => msg!("header-of-problem", header),
            Self::OfAgon => msg!("header-of-agon", header),
            Self::NotHeader => msg!("header-not-code", header),
            Self::Unreadable => msg!("header-unreadable", header),
            Self::TooMuch => {
                msg!("header-too-much", header, count = MAX_OWN_FILES, size = MAX_OWN_BYTES)
            }
        }
    }
}

impl OwnNames {
    /// Why the compiler did not find this header.
    pub fn why_missing(&self, header: &str) -> Message {
        match self.refused.get(header) {
            Some(refusal) => refusal.message(header),
            None if self.are_allowed => msg!("header-not-found", header),
            None => msg!("header-not-allowed", header),
        }
    }
}
