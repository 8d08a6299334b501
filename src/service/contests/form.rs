//! A contest as its organiser writes it, and the checks between that and the record.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use agon_judge::{Error, Message, Result};
use serde::{Deserialize, Serialize};

use super::by_id;
use crate::messages::{abridged, msg};
use crate::record::class::accounts::Account;
use crate::record::contests::{Contest, Rules, Setup};
use crate::record::database::UserId;
use crate::service::context::Context;
use crate::service::refusal::{Reason, Refusable};
use crate::service::{problems, schedule};

/// As in the CLICS formats.
const LONGEST_ID: usize = 36;
const LONGEST_TITLE: usize = 200;
/// One for each letter.
const MOST_PROBLEMS: usize = 26;
const MOST_DAYS: u64 = 400;
const MOST_QUOTED: usize = 40;

/// Lengths of time are texts such as `3h` or `1h 30m`.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct ContestForm {
    id: String,
    title: String,
    rules: Rules,
    /// RFC 3339. By default, now.
    start: Option<String>,
    duration: String,
    problems: Vec<String>,
    window: Option<String>,
    freeze: Option<String>,
    /// Usernames. By default, every student.
    students: Option<Vec<String>>,
    /// By username.
    #[serde(default)]
    extra_time: BTreeMap<String, String>,
    #[serde(default)]
    scoreboard: Visibility,
    /// For each student and problem.
    max_submissions: Option<u32>,
    min_interval: Option<String>,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Visibility {
    #[default]
    Live,
    Hidden,
}

/// Gives its id.
pub fn create(context: &Context, form: ContestForm) -> Refusable<String> {
    let id = form.id.clone();
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
    if !(1..=LONGEST_ID).contains(&id.len()) || !id.chars().all(is_plain) || id.starts_with('-') {
        return Err(Error::user(msg!("contest-id-bad", limit = LONGEST_ID)).into());
    }
    match context.record.add_contest(&id, &form.checked(context)?)? {
        true => Ok(id),
        false => Err(Reason::Conflict.because(msg!("contest-id-taken", id))),
    }
}

pub fn change(context: &Context, id: &str, mut form: ContestForm) -> Refusable<()> {
    let old = by_id(context, id)?;
    if form.id != id {
        return Err(Error::user(msg!("contest-id-fixed")).into());
    }
    form.start.get_or_insert_with(|| schedule::as_text(old.setup.start));
    let setup = form.checked(context)?;
    if old.is_revealed && schedule::now() < setup.end() {
        context.record.set_revealed(id, false)?;
    }
    Ok(context.record.change_contest(id, &setup)?)
}

impl ContestForm {
    pub(super) fn of(context: &Context, Contest { id, setup, .. }: &Contest) -> Result<Self> {
        let students = students(context)?;
        let username = |id: &UserId| {
            students.iter().find(|student| student.id == *id).map(|one| one.username.clone())
        };
        let extra = setup.extra_time.iter();
        let extra = extra.filter_map(|(id, extra)| Some((username(id)?, length_as_text(*extra))));
        Ok(Self {
            id: id.clone(),
            title: setup.title.clone(),
            rules: setup.rules,
            start: Some(schedule::as_text(setup.start)),
            duration: length_as_text(setup.duration),
            problems: setup.problems.clone(),
            window: setup.window.map(length_as_text),
            freeze: setup.freeze.map(length_as_text),
            students: setup.students.as_ref().map(|ids| ids.iter().filter_map(username).collect()),
            extra_time: extra.collect(),
            scoreboard: if setup.hides_scoreboard { Visibility::Hidden } else { Visibility::Live },
            max_submissions: setup.most_submissions,
            min_interval: setup.least_interval.map(length_as_text),
        })
    }

    fn checked(self, context: &Context) -> Result<Setup> {
        let students = students(context)?;
        let id_of = |username: &String| {
            let student = students.iter().find(|student| student.username == *username);
            let unknown = || msg!("class-no-student", name = abridged(username, MOST_QUOTED));
            student.map(|student| student.id).ok_or_else(|| Error::user(unknown()))
        };
        let extra_time =
            self.extra_time.iter().map(|(who, extra)| Ok((id_of(who)?, length(extra)?)));
        let start = |text: &str| {
            let bad = || Error::user(msg!("contest-start-bad", text = abridged(text, MOST_QUOTED)));
            schedule::from_text(text).ok_or_else(bad)
        };
        let optional_length = |text: Option<String>| text.as_deref().map(length).transpose();
        let setup = Setup {
            title: self.title.trim().to_owned(),
            rules: self.rules,
            start: self.start.as_deref().map_or_else(|| Ok(schedule::now()), start)?,
            duration: length(&self.duration)?,
            window: optional_length(self.window)?,
            freeze: optional_length(self.freeze)?,
            problems: self.problems,
            students: self.students.map(|names| names.iter().map(id_of).collect()).transpose()?,
            extra_time: extra_time.collect::<Result<_>>()?,
            hides_scoreboard: self.scoreboard == Visibility::Hidden,
            most_submissions: self.max_submissions,
            least_interval: optional_length(self.min_interval)?,
        };
        if let Some(fault) = fault_in(&setup) {
            return Err(Error::user(fault));
        }
        for id in &setup.problems {
            problems::load(context, id).map_err(|refusal| refusal.error)?;
        }
        Ok(setup)
    }
}

fn students(context: &Context) -> Result<Vec<Account>> {
    if context.record.is_class() { context.record.students() } else { Ok(Vec::new()) }
}

fn fault_in(setup: &Setup) -> Option<Message> {
    let distinct = BTreeSet::from_iter(&setup.problems).len();
    Some(if !(1..=LONGEST_TITLE).contains(&setup.title.chars().count()) {
        msg!("contest-title-bad", limit = LONGEST_TITLE)
    } else if !(1..=MOST_PROBLEMS).contains(&distinct) || distinct != setup.problems.len() {
        msg!("contest-problems-bad", limit = MOST_PROBLEMS)
    } else if setup.rules == Rules::Homework && setup.window.or(setup.freeze).is_some() {
        msg!("contest-homework-plain")
    } else if setup.length() > setup.duration || setup.freeze > Some(setup.length()) {
        msg!("contest-part-too-long")
    } else if setup.most_submissions == Some(0) {
        msg!("contest-limit-zero")
    } else {
        return None;
    })
}

/// In seconds.
fn length(text: &str) -> Result<i64> {
    let seconds = humantime::parse_duration(text).map(|length| length.as_secs());
    match seconds {
        Ok(seconds) if (1..=MOST_DAYS * 24 * 3600).contains(&seconds) => Ok(seconds.cast_signed()),
        _ => {
            let text = abridged(text, MOST_QUOTED);
            Err(Error::user(msg!("contest-length-bad", text, days = MOST_DAYS)))
        }
    }
}

/// In days rather than humantime's months, which have no whole number of hours.
fn length_as_text(seconds: i64) -> String {
    let (days, rest) = (seconds / 86_400, Duration::from_secs((seconds % 86_400).unsigned_abs()));
    match (days, humantime::format_duration(rest)) {
        (0, rest) => rest.to_string(),
        _ if rest.is_zero() => format!("{days}d"),
        (_, rest) => format!("{days}d {rest}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_length_is_written_as_it_is_read() {
        for text in ["45s", "3h", "1h 30m", "7d", "45d 1h"] {
            assert_eq!(length_as_text(length(text).unwrap()), text);
        }
        for text in ["", "3", "0s", "-1h", "500ms", "401d", "99999999999999999999h"] {
            assert!(length(text).is_err(), "{text}");
        }
    }
}
