//! What the gradebook says of the class beyond each student's marks.

use std::collections::BTreeSet;

use agon_judge::Locale;
use serde::Serialize;

use crate::messages::msg;

#[derive(Serialize)]
pub struct Change {
    pub student: String,
    pub problem: String,
    /// Both as the table shows them.
    pub before: String,
    pub after: String,
}

#[derive(Serialize)]
pub struct SharedMistake {
    pub problem: String,
    /// That of a diagnosis.
    pub kind: String,
    /// As the first of the students is told it.
    pub message: String,
    pub students: Vec<String>,
}

#[derive(Serialize)]
pub struct SimilarPair {
    pub problem: String,
    pub percent: usize,
    pub students: [String; 2],
    pub files: [String; 2],
    /// Each source, and those of its lines that the other has too.
    #[serde(skip)]
    pub sources: [(String, BTreeSet<usize>); 2],
}

impl SharedMistake {
    /// Any other message than an author's is about one student's own lines.
    pub fn text(&self, locale: Locale) -> String {
        match self.kind.as_str() {
            "known-mistake" | "same-output" => self.message.clone(),
            _ => msg!("grade-mistake-example", student = self.students[0], message = self.message)
                .text(locale),
        }
    }
}
