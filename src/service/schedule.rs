//! When a contest runs for whom. All of it is pure, and in seconds since 1970.

use std::ops::Range;
use std::time::SystemTime;

use serde::Serialize;
use time::OffsetDateTime;
use time::format_description::well_known::Rfc3339;

use crate::record::contests::{Contest, Rules, Setup};
use crate::record::database::UserId;
use crate::record::submissions::seconds;

/// Where a contest stands for one user.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Coming,
    /// They may begin their window.
    Ready,
    Running,
    /// Their time is up, and somebody else's may not be.
    Waiting,
    Over,
    /// It is over, and they are sitting it against the recorded results.
    Virtual,
}

pub fn now() -> i64 {
    seconds(SystemTime::now())
}

/// In UTC, as RFC 3339.
pub fn as_text(time: i64) -> String {
    let time = OffsetDateTime::from_unix_timestamp(time).ok();
    time.and_then(|time| time.format(&Rfc3339).ok()).unwrap_or_default()
}

pub fn from_text(text: &str) -> Option<i64> {
    OffsetDateTime::parse(text.trim(), &Rfc3339).ok().map(OffsetDateTime::unix_timestamp)
}

impl Setup {
    pub fn includes(&self, user: UserId) -> bool {
        self.students.as_ref().is_none_or(|students| students.contains(&user))
    }

    /// When nobody has any time left.
    pub fn end(&self) -> i64 {
        self.start + self.duration + self.extra_time.values().max().unwrap_or(&0)
    }

    /// How long a student has, without extra time.
    pub fn length(&self) -> i64 {
        self.window.unwrap_or(self.duration)
    }

    /// The end of a window that is begun too late to last its whole length.
    pub fn deadline_of(&self, user: UserId) -> i64 {
        self.start + self.duration + self.extra_time_of(user)
    }

    /// Nothing until they have begun their window, if there is one.
    pub fn period_of(&self, user: UserId, own_start: Option<i64>) -> Option<Range<i64>> {
        let start = if self.window.is_some() { own_start?.max(self.start) } else { self.start };
        let end = start + self.length() + self.extra_time_of(user);
        Some(start..end.min(self.deadline_of(user)))
    }

    fn extra_time_of(&self, user: UserId) -> i64 {
        self.extra_time.get(&user).copied().unwrap_or(0)
    }
}

/// `user` is the one through whose record it was read.
impl Contest {
    pub fn own_period(&self, user: UserId) -> Option<Range<i64>> {
        self.setup.period_of(user, self.own_start)
    }

    pub fn virtual_period(&self) -> Option<Range<i64>> {
        self.own_virtual_start.map(|start| start..start + self.setup.length())
    }

    pub fn phase(&self, user: UserId, now: i64) -> Phase {
        let setup = &self.setup;
        if now < setup.start {
            return Phase::Coming;
        } else if now >= setup.end() {
            let is_virtual = self.virtual_period().is_some_and(|period| period.contains(&now));
            return if is_virtual { Phase::Virtual } else { Phase::Over };
        }
        match self.own_period(user) {
            None if now < setup.deadline_of(user) => Phase::Ready,
            Some(period) if now < period.end => Phase::Running,
            _ if setup.rules == Rules::Homework => Phase::Over,
            _ => Phase::Waiting,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Phase::*;
    use super::*;

    /// From 100 to 200, and user 2 has 30 more.
    fn contest(window: Option<i64>, own_start: Option<i64>) -> Contest {
        let setup = serde_json::json!({
            "title": "", "rules": "ioi", "start": 100, "duration": 100, "window": window,
            "problems": [], "extra_time": { "2": 30 }, "hides_scoreboard": false,
        });
        let setup = serde_json::from_value(setup).unwrap();
        let id = String::new();
        Contest { id, setup, is_revealed: false, revision: 0, own_start, own_virtual_start: None }
    }

    #[test]
    fn it_is_over_only_when_the_last_extra_time_is() {
        let phases =
            |user| [99, 100, 199, 200, 229, 230].map(|at| contest(None, None).phase(user, at));
        assert_eq!(phases(1), [Coming, Running, Running, Waiting, Waiting, Over]);
        assert_eq!(phases(2), [Coming, Running, Running, Running, Running, Over]);
    }

    #[test]
    fn a_window_runs_from_its_own_start_and_never_past_the_deadline() {
        assert_eq!([150, 200].map(|at| contest(Some(40), None).phase(1, at)), [Ready, Waiting]);
        assert_eq!(contest(Some(40), Some(110)).own_period(1), Some(110..150));
        assert_eq!(contest(Some(40), Some(110)).own_period(2), Some(110..180));
        assert_eq!(contest(Some(40), Some(190)).own_period(1), Some(190..200));
        assert_eq!(contest(Some(40), Some(190)).own_period(2), Some(190..230));
    }

    #[test]
    fn a_virtual_run_lasts_as_long_as_the_contest_did() {
        let again = Contest { own_virtual_start: Some(500), ..contest(Some(40), None) };
        assert_eq!([500, 539, 540].map(|at| again.phase(1, at)), [Virtual, Virtual, Over]);
    }
}
