//! What the coach is told about a file that got no mark, or is in doubt.

use agon_judge::{Fault, Locale};
use serde::Serialize;

use super::mark::Outcome;
use crate::messages::msg;

/// Notes sort gravest first, and those that say the same together.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Note {
    pub kind: NoteKind,
    pub message: String,
    pub file: String,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum NoteKind {
    JudgeError,
    NotJudged,
    Unreadable,
    Empty,
    Duplicate,
    Unmatched,
    NotOnRoster,
    Litter,
}

impl Note {
    pub fn new(file: &str, kind: NoteKind, message: String) -> Self {
        Self { file: file.to_owned(), kind, message }
    }

    pub fn about(file: &str, outcome: &Outcome, locale: Locale) -> Option<Self> {
        let judge_error = |cause: &str| msg!("grade-judge-error", cause).text(locale);
        let (kind, message) = match outcome {
            Outcome::Judged(_) | Outcome::Resumed(_) => return None,
            Outcome::Empty => (NoteKind::Empty, msg!("grade-empty").text(locale)),
            Outcome::Unreadable(error) => (NoteKind::Unreadable, error.text(locale)),
            Outcome::NotJudged(error) if error.fault() == Fault::User => {
                (NoteKind::NotJudged, error.text(locale))
            }
            Outcome::NotJudged(error) => (NoteKind::JudgeError, judge_error(&error.text(locale))),
            Outcome::JudgeError(cause) => (NoteKind::JudgeError, judge_error(cause)),
        };
        Some(Self::new(file, kind, message))
    }

    /// Runs of notes that say the same.
    pub fn grouped(notes: &[Self]) -> impl Iterator<Item = &[Self]> {
        notes.chunk_by(|a, b| a.message == b.message)
    }
}
