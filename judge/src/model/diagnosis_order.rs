//! What a job needs beyond its tests, for another machine to diagnose a submission.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Blob, OwnFlags, Report};

#[derive(Debug, Serialize, Deserialize)]
pub struct DiagnosisOrder {
    /// The problem's files and those that it borrows, by their paths from the folder above its own.
    pub files: Vec<(String, Blob)>,
    /// The name of its own folder among those.
    pub folder: String,
    /// The ids of the languages in which the programs that a diagnosis runs are written.
    pub languages: BTreeSet<String>,
    /// As it was handed in.
    pub source: Blob,
    pub flags: Option<OwnFlags>,
    /// Counterexamples to earlier attempts.
    pub saved: Vec<String>,
    pub report: Report,
}
