//! A score in a table. Passing a problem's only tests, its samples, is not given as points.

use agon_judge::Verdict;
use serde_json::Number;

use super::Ui;
use super::style::{GOOD, WARNING, paint};
use crate::messages::say;
use crate::record::submissions::Entry;
use crate::service::scores::Score;

/// Follows a score whose tests have changed since.
pub const OUTDATED: &str = "?";

/// `None` before the first submission.
pub fn best(ui: Ui, score: &Score, max_score: &Number) -> Option<String> {
    let best = score.best_score.as_ref()?;
    let text = match score.only_samples {
        true => samples(ui, score.samples_passed),
        false => format!("{best}/{max_score}"),
    };
    Some(match score {
        Score { outdated: true, .. } => paint(WARNING, &(text + OUTDATED)),
        Score { solved: true, .. } => paint(GOOD, &text),
        _ => text,
    })
}

pub fn of_entry(ui: Ui, entry: &Entry) -> String {
    let text = match entry.only_samples {
        true => samples(ui, entry.verdict == Verdict::Ac),
        false => format!("{}/{}", entry.score, entry.max_score),
    };
    if entry.outdated { paint(WARNING, &(text + OUTDATED)) } else { text }
}

pub fn outdated_note(ui: Ui) -> String {
    format!("{OUTDATED} {}", say!(ui, "score-outdated"))
}

fn samples(ui: Ui, have_passed: bool) -> String {
    if have_passed { say!(ui, "score-samples-passed") } else { say!(ui, "score-samples-failed") }
}
