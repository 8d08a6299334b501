//! Verifies a problem: its tests and programs, and then its documents.

use agon_judge::{Judge, Locale, Observer, Problem, Result, Verification};

use super::context::Context;
use crate::documents::{bounds, faults};

/// With `pin`, it first rewrites `hashes.toml`.
pub fn verify(
    context: &Context,
    judge: &Judge,
    problem: &Problem,
    pin: bool,
    observer: Observer,
) -> Result<Verification> {
    let mut verification = judge.verify(problem, pin, observer)?;
    for (file, markdown) in documents(problem)? {
        for fault in faults::of_formulas(&markdown) {
            verification.add_weakness(problem, &file, &fault, context.locale);
        }
    }
    Ok(verification)
}

/// Each text that may hold formulas, with its file.
fn documents(problem: &Problem) -> Result<Vec<(String, String)>> {
    let mut documents = Vec::new();
    for kind in ["statement", "hints", "editorial"] {
        let translated = Locale::ALL.map(|locale| format!("{kind}.{}.md", locale.code()));
        for file in translated.into_iter().chain([format!("{kind}.md")]) {
            if problem.folder.has_file(&file) {
                let text = bounds::with_bounds(&problem.folder.read_text(&file)?, &problem.bounds);
                documents.push((file, text));
            }
        }
    }
    for subtask in problem.subtasks() {
        let mut texts = Locale::ALL.map(|locale| subtask.about.get(locale).to_owned()).to_vec();
        texts.dedup();
        documents.extend(texts.into_iter().map(|text| ("problem.toml".to_owned(), text)));
    }
    Ok(documents)
}
