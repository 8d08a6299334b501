//! What the class's solutions have in common: a mistake, or too much of their text.

use std::collections::BTreeMap;

use agon_judge::decode_text;

use super::attempt::Files;
use super::class::Class;
use super::gradebook::{CellStatus, Gradebook};
use super::remarks::{SharedMistake, SimilarPair};
use super::sorting::Sorted;
use crate::service::context::Context;
use crate::service::mistakes::Mistake;
use crate::service::similarity::{self, COMPARED_BYTES, Fingerprints};
use crate::service::templates;

/// For each problem, the commonest first.
pub fn shared_mistakes(context: &Context, book: &Gradebook) -> Vec<SharedMistake> {
    let mut all = Vec::new();
    for (column, problem) in book.problems.iter().enumerate() {
        let mut groups = BTreeMap::new();
        for (row, mark) in
            book.students.iter().filter_map(|row| Some((row, row.results[column].mark()?)))
        {
            let why = &mark.explanation;
            let found = why.counterexample.as_ref();
            let mistake = Mistake::of(&why.diagnosis, found, &[], context.locale);
            let Some(Mistake { kind, detail, message }) = mistake else { continue };
            let key = (kind.clone(), detail);
            let new = || SharedMistake {
                problem: problem.id.to_owned(),
                kind,
                message,
                students: Vec::new(),
            };
            groups.entry(key).or_insert_with(new).students.push(row.name.to_owned());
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
                let is_python = similarity::is_python(language);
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
