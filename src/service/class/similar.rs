//! Pairs of students whose latest sources for a problem are alike. A pair is something to look at,
//! and never a verdict.

use std::collections::{BTreeSet, HashMap};

use agon_judge::{Problem, Result, decode_text};
use serde::Serialize;

use super::submissions::{self, Latest, Scope};
use crate::service::context::Context;
use crate::service::history::History;
use crate::service::refusal::Refusable;
use crate::service::similarity::{self, COMPARED_BYTES, Fingerprints, Pair};
use crate::service::templates;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SimilarPair {
    problem: String,
    title: String,
    percent: usize,
    sources: [SimilarSource; 2],
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SimilarSource {
    name: String,
    submission: u32,
    text: String,
    /// Those that the other has too, from 0.
    lines: BTreeSet<usize>,
}

/// For each problem, the most alike first.
pub fn pairs(context: &Context, scope: &Scope) -> Refusable<Vec<SimilarPair>> {
    let mut all = Vec::new();
    for (problem, latest) in submissions::latest(context, scope)? {
        let (sources, fingerprints) = read(context, &problem, latest)?;
        let view = |Pair { sources: [first, second], percent, lines: [its, others] }| SimilarPair {
            problem: problem.id.clone(),
            title: problem.title.get(context.locale).to_owned(),
            percent,
            sources: [(first, its), (second, others)]
                .map(|(at, lines)| SimilarSource { lines, ..sources[at].clone() }),
        };
        all.extend(similarity::pairs(&fingerprints).into_iter().map(view));
    }
    Ok(all)
}

fn read(
    context: &Context,
    problem: &Problem,
    latest: Vec<Latest>,
) -> Result<(Vec<SimilarSource>, Vec<Fingerprints>)> {
    let languages = context.app.settings()?.languages;
    let mut starters = HashMap::new();
    let (mut sources, mut fingerprints) = (Vec::new(), Vec::new());
    for Latest { student, submission, .. } in latest {
        let own = context.with_record_of(student.id);
        let history = History::open(&own, None)?;
        let entry = history.entry(submission)?;
        // Outputs have no language.
        let Ok(language) = languages.named(&entry.language) else { continue };
        let mut bytes = history.source(&entry)?;
        bytes.truncate(COMPARED_BYTES as usize);
        let text = decode_text(&bytes);
        let starter = || templates::starter(context, problem, language).unwrap_or_default();
        let starter = starters.entry(entry.language).or_insert_with(starter);
        fingerprints.push(Fingerprints::of(&text, starter, similarity::is_python(language)));
        sources.push(SimilarSource {
            name: student.name,
            submission,
            text,
            lines: BTreeSet::new(),
        });
    }
    Ok((sources, fingerprints))
}
