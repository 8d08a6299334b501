//! Announcements, and the students' questions with their answers.

use agon_judge::{Error, Result};
use serde::{Deserialize, Serialize};

use super::{by_id, is_unopened};
use crate::messages::msg;
use crate::record::class::notices::Notice;
use crate::record::contests::Contest;
use crate::service::context::Context;
use crate::service::refusal::{Reason, Refusable};
use crate::service::schedule::{Phase, as_text};

/// In characters.
const LONGEST_TEXT: usize = 2000;
/// Of one student in one contest.
const MOST_UNANSWERED: usize = 10;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Text {
    text: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Answer {
    text: String,
    /// Whether everyone gets the question and the answer.
    #[serde(default)]
    public: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Notice"))]
pub struct NoticeView {
    id: u32,
    time: String,
    /// Otherwise it is an announcement.
    is_question: bool,
    /// The name of who asked, for a coach.
    asker: Option<String>,
    text: String,
    answer: Option<String>,
    public: bool,
}

/// Newest first.
pub(super) fn list(context: &Context, contest: &Contest, phase: Phase) -> Result<Vec<NoticeView>> {
    let students = if context.is_coach() { context.record.students()? } else { Vec::new() };
    let view = |notice: Notice| {
        let asker = students.iter().find(|student| Some(student.id) == notice.asker);
        NoticeView {
            id: notice.id,
            time: as_text(notice.time),
            is_question: notice.asker.is_some(),
            asker: asker.map(|student| student.name.clone()),
            text: notice.text,
            answer: notice.answer.map(|(text, _)| text),
            public: notice.is_public,
        }
    };
    Ok(readable(context, contest, phase)?.into_iter().rev().map(view).collect())
}

/// For a coach, the questions that wait. For a student, all that the coach has written to them.
pub(super) fn count_news(context: &Context, contest: &Contest) -> Result<usize> {
    let is_unanswered = |notice: &&Notice| notice.asker.is_some() && notice.answer.is_none();
    let all = readable(context, contest, Phase::Running)?;
    let unanswered = all.iter().filter(is_unanswered).count();
    Ok(if context.is_coach() { unanswered } else { all.len() - unanswered })
}

fn readable(context: &Context, contest: &Contest, phase: Phase) -> Result<Vec<Notice>> {
    if !context.record.is_class() {
        return Ok(Vec::new());
    }
    let mut notices = context.record.notices(&contest.id)?;
    // What is written once it has started may be about its problems.
    let is_safe = |notice: &Notice| {
        let latest = notice.answer.as_ref().map_or(notice.time, |(_, answered)| *answered);
        !is_unopened(context, phase) || latest < contest.setup.start
    };
    notices.retain(|notice| {
        context.is_coach()
            || notice.asker == Some(context.record.user)
            || notice.is_public && is_safe(notice)
    });
    Ok(notices)
}

pub fn ask(context: &Context, id: &str, Text { text }: Text) -> Refusable<()> {
    let user = Some(context.record.user);
    let notices = context.record.notices(&by_id(context, id)?.id)?;
    let waiting = notices.iter().filter(|notice| notice.asker == user && notice.answer.is_none());
    if waiting.count() >= MOST_UNANSWERED {
        return Err(Reason::Busy.because(msg!("contest-many-questions", count = MOST_UNANSWERED)));
    }
    Ok(context.record.add_notice(id, user, checked(&text)?)?)
}

pub fn announce(context: &Context, id: &str, Text { text }: Text) -> Refusable<()> {
    Ok(context.record.add_notice(&by_id(context, id)?.id, None, checked(&text)?)?)
}

pub fn answer(context: &Context, id: &str, question: u32, answer: Answer) -> Refusable<()> {
    let id = by_id(context, id)?.id;
    match context.record.answer(&id, question, checked(&answer.text)?, answer.public)? {
        true => Ok(()),
        false => Err(Reason::Missing.because(msg!("contest-no-question"))),
    }
}

fn checked(text: &str) -> Result<&str> {
    let text = text.trim();
    let fits = (1..=LONGEST_TEXT).contains(&text.chars().count());
    fits.then_some(text).ok_or_else(|| Error::user(msg!("contest-text-bad", limit = LONGEST_TEXT)))
}
