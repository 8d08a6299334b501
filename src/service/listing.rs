//! Every problem in reach with the user's score, and searching among them.

use std::collections::BTreeSet;
use std::sync::Arc;

use agon_judge::{Error, Folder, Locale, Result};
use serde::Serialize;
use serde_json::Number;

use super::catalogue::Summary;
use super::context::Context;
use super::scores::Score;
use super::spelling::plain_words;
use crate::documents::points::points;
use crate::messages::msg;
use crate::record::standing::{ProblemStanding, Standing};

/// A problem, and how far the user has come with it.
pub(super) struct Known {
    pub summary: Arc<Summary>,
    pub standing: ProblemStanding,
}

#[derive(Serialize)]
pub struct ListedProblem {
    pub id: String,
    pub title: String,
    pub topics: Vec<String>,
    pub difficulty: Option<usize>,
    #[serde(flatten)]
    pub score: Score,
    pub max_score: Number,
    /// Why it does not load.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
}

/// A problem must meet all of it.
pub struct Search {
    /// Each is part of its id, or of its title or a topic in either language.
    pub words: Vec<String>,
    pub topic: Option<String>,
    pub difficulty: Option<usize>,
}

/// In course order.
pub fn list(context: &Context, search: &Search) -> Result<Vec<ListedProblem>> {
    let all = known(context, &context.standing())?;
    if let Some(topic) = &search.topic {
        require_topic(topic, all.iter().flat_map(|(_, known)| known))?;
    }
    let words = plain_words(&search.words.join(" "));
    let is_wanted = |id: &str, known: &Result<Known>| match known {
        Ok(Known { summary, .. }) => {
            search.difficulty.is_none_or(|wanted| summary.difficulty == Some(wanted))
                && search.topic.as_ref().is_none_or(|topic| summary.topics.contains(topic))
                && has_words(summary, &words)
        }
        // Only its id is known.
        Err(_) => search.is_empty() || (!words.is_empty() && holds_all(id, &words)),
    };
    let wanted = all.into_iter().filter(|(id, known)| is_wanted(id, known));
    Ok(wanted.map(|(id, known)| ListedProblem::of(id, known, context.locale)).collect())
}

/// Each problem's id, in course order, with what is known of it or why it does not load.
pub(super) fn known(
    context: &Context,
    standing: &Standing,
) -> Result<Vec<(String, Result<Known>)>> {
    let folders = context.app.library.folders()?;
    let summaries = context.app.catalogue.summaries(&context.app.paths.cache, &folders, standing);
    let with_standing = |summary: Arc<Summary>| {
        let own = |(identity, subtasks): &(_, Vec<_>)| standing.of_identity(identity, subtasks);
        Known { standing: summary.scoring.as_ref().map(own).unwrap_or_default(), summary }
    };
    let known = summaries.into_iter().map(|summary| summary.map(with_standing));
    Ok(folders.iter().map(Folder::name).zip(known).collect())
}

/// Agon has names for the bundled problems' topics. Any other is shown as it is.
pub fn topic_name(topic: &str, locale: Locale) -> String {
    msg!("topic-name", topic).text(locale)
}

fn require_topic<'a>(topic: &str, all: impl Iterator<Item = &'a Known>) -> Result<()> {
    let topics: BTreeSet<_> =
        all.flat_map(|known| &known.summary.topics).map(String::as_str).collect();
    if topics.contains(topic) {
        return Ok(());
    }
    let listed = Vec::from_iter(topics.iter().copied()).join(", ");
    Err(Error::user(msg!("topic-unknown", topic, topics = listed)).suggest(topic, topics))
}

fn has_words(summary: &Summary, words: &[String]) -> bool {
    if words.is_empty() {
        return true;
    }
    let mut texts = [&[summary.id.clone()][..], &summary.titles, &summary.topics].concat();
    for topic in &summary.topics {
        texts.extend(Locale::ALL.map(|locale| topic_name(topic, locale)));
    }
    holds_all(&texts.join(" "), words)
}

fn holds_all(text: &str, words: &[String]) -> bool {
    let text = plain_words(text).join(" ");
    words.iter().all(|word| text.contains(word))
}

impl Search {
    pub fn is_empty(&self) -> bool {
        self.words.is_empty() && self.topic.is_none() && self.difficulty.is_none()
    }
}

impl Known {
    pub fn score(&self) -> Score {
        Score::new(self.summary.only_samples, &self.standing)
    }
}

impl ListedProblem {
    fn of(id: String, known: Result<Known>, locale: Locale) -> Self {
        let max_score = points(known.as_ref().map_or(0.0, |known| known.summary.max_score));
        let mut listed = Self {
            id,
            title: String::new(),
            topics: Vec::new(),
            difficulty: None,
            score: Score::default(),
            max_score,
            error: None,
        };
        match known {
            Ok(known) => {
                listed.title = known.summary.title(locale).to_owned();
                listed.topics.clone_from(&known.summary.topics);
                listed.difficulty = known.summary.difficulty;
                listed.score = known.score();
            }
            Err(error) => listed.error = Some(error.text(locale)),
        }
        listed
    }
}
