//! Tells when two students' solutions fail in the same way.

use agon_judge::{Counterexample, Diagnosis, Locale, Localized};

use crate::messages::msg;

/// Kinds of diagnosis that only add to another, or say nothing of the solution.
const ASIDES: [&str; 7] = [
    "called-from",
    "debugger",
    "unchecked",
    "unsteady",
    "saved-counterexample",
    "other-judges",
    "compile-error",
];

pub struct Mistake {
    pub kind: String,
    /// What tells it from others of its kind.
    pub detail: String,
    pub message: String,
}

impl Mistake {
    /// By its name, or else by what it prints on its counterexample. `known` are the problem's own
    /// explanations, which a student may have been given in another language than the reader's.
    pub fn of(
        diagnosis: &[Diagnosis],
        counterexample: Option<&Counterexample>,
        known: &[Localized],
        locale: Locale,
    ) -> Option<Self> {
        let cause = diagnosis.iter().find(|one| !ASIDES.contains(&&*one.kind));
        let Some(Diagnosis { kind, message, .. }) = cause else {
            return counterexample.map(|found| Self {
                kind: "same-output".to_owned(),
                detail: format!("{}\0{}", found.input, found.output),
                message: msg!("grade-same-output").text(locale),
            });
        };
        if kind != "known-mistake" {
            return Some(Self {
                kind: kind.clone(),
                detail: String::new(),
                message: message.clone(),
            });
        }
        let is_it = |text: &&Localized| Locale::ALL.iter().any(|one| text.get(*one) == message);
        let message = known.iter().find(is_it).map_or(&**message, |text| text.get(locale));
        Some(Self { kind: kind.clone(), detail: message.to_owned(), message: message.to_owned() })
    }
}
