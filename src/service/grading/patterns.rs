//! What the class's solutions have in common: a mistake, or too much of their text.

use std::collections::BTreeMap;

use agon_judge::decode_text;

use super::attempt::Files;
use super::class::Class;
use super::gradebook::{CellStatus, Gradebook};
use super::remarks::{SharedMistake, SimilarPair};
use super::similarity::{self, Fingerprints};
use super::sorting::Sorted;
use crate::messages::msg;
use crate::service::context::Context;
use crate::service::templates;

/// Only the start of a longer source is compared.
const COMPARED_BYTES: u64 = 64 << 10;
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

/// For each problem, the commonest first.
pub fn shared_mistakes(context: &Context, book: &Gradebook) -> Vec<SharedMistake> {
    let mut all = Vec::new();
    for (column, problem) in book.problems.iter().enumerate() {
        let mut groups = BTreeMap::new();
        for (row, mark) in
            book.students.iter().filter_map(|row| Some((row, row.results[column].mark()?)))
        {
            let why = &mark.explanation;
            let (kind, key, message) = match (
                why.diagnosis.iter().find(|one| !ASIDES.contains(&&*one.kind)),
                &why.counterexample,
            ) {
                // The problem's author worded each of these, so its text tells it from the others.
                (Some(cause), _) if cause.kind == "known-mistake" => {
                    (&*cause.kind, cause.message.clone(), cause.message.clone())
                }
                (Some(cause), _) => (&*cause.kind, String::new(), cause.message.clone()),
                (None, Some(found)) => (
                    "same-output",
                    format!("{}\0{}", found.input, found.output),
                    msg!("grade-same-output").text(context.locale),
                ),
                (None, None) => continue,
            };
            let new = || SharedMistake {
                problem: problem.id.to_owned(),
                kind: kind.to_owned(),
                message,
                students: Vec::new(),
            };
            groups.entry((kind, key)).or_insert_with(new).students.push(row.name.to_owned());
        }
        let mut groups: Vec<_> =
            groups.into_values().filter(|group| group.students.len() > 1).collect();
        groups.sort_by_key(|group| std::cmp::Reverse(group.students.len()));
        all.extend(groups);
    }
    all
}

/// Among the files whose scores count.
pub fn similar_pairs(
    context: &Context,
    book: &Gradebook,
    sorted: &Sorted,
    class: &Class,
) -> Vec<SimilarPair> {
    let by_path: BTreeMap<_, _> =
        sorted.attempts.iter().map(|attempt| (attempt.path.as_str(), attempt)).collect();
    let text = |item: usize| {
        decode_text(&class.read(&class.items[item], COMPARED_BYTES).unwrap_or_default())
    };
    let mut all = Vec::new();
    for (column, (id, problem)) in sorted.problems.values().enumerate() {
        let Ok(problem) = problem else { continue };
        let mut starters = BTreeMap::new();
        let (mut owners, mut fingerprints) = (Vec::new(), Vec::new());
        for row in &book.students {
            if let CellStatus::Judged { file, .. } = row.results[column].status
                && let Files::Source(language, item, _) = &by_path[file].files
            {
                let starter = || templates::starter(context, problem, language).unwrap_or_default();
                let starter = starters.entry(&language.id).or_insert_with(starter);
                let is_python = language.extensions.iter().any(|ending| ending == "py");
                fingerprints.push(Fingerprints::of(&text(*item), starter, is_python));
                owners.push((row.name, file, *item));
            }
        }
        for similarity::Pair { sources, percent, lines: [first, second] } in
            similarity::pairs(&fingerprints)
        {
            let owners = sources.map(|source| owners[source]);
            all.push(SimilarPair {
                problem: id.clone(),
                percent,
                students: owners.map(|(name, ..)| name.to_owned()),
                files: owners.map(|(_, file, _)| file.to_owned()),
                sources: [(text(owners[0].2), first), (text(owners[1].2), second)],
            });
        }
    }
    all
}
