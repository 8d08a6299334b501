//! What a user may see of each problem and lesson just now, by the contests and the coach's choices.
//!
//! Every use case finds a problem through `problems::by_id`, which asks here. A coach, and anyone at
//! a terminal, is not restricted.

use agon_judge::Result;

use super::context::Context;
use super::schedule::{self, Phase};
use crate::record::class::settings::Openings;
use crate::record::contests::{Contest, Rules};
use crate::record::database::UserId;

/// A problem may be in several contests. Then the one that is latest in this list holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Access {
    /// The coach has not opened it. What the user did on it before can still be read.
    Closed,
    Open,
    /// It is in a homework that has not begun.
    NotYetSet,
    /// All help but the editorial.
    Homework,
    Virtual,
    /// Their time is up, and somebody else's may not be.
    Waiting,
    /// It is in a contest that is not over, and that they have not begun.
    Secret,
    Competing,
}

#[derive(Default)]
pub struct Restrictions {
    pub contests: Vec<Contest>,
    openings: Openings,
    user: UserId,
    now: i64,
}

impl Access {
    pub fn is_visible(self) -> bool {
        self != Self::Closed && !self.is_secret()
    }

    /// Whether even the user's own earlier work on it is out of sight.
    pub fn is_secret(self) -> bool {
        matches!(self, Self::NotYetSet | Self::Secret)
    }

    /// Whether it gives exam feedback, and no help.
    pub fn is_exam(self) -> bool {
        self >= Self::Virtual
    }
}

impl Restrictions {
    pub fn of(context: &Context) -> Result<Self> {
        Self::at(context, schedule::now())
    }

    pub fn at(context: &Context, now: i64) -> Result<Self> {
        let record = &context.record;
        let (contests, openings) = match context.is_restricted {
            false => Default::default(),
            true if record.is_class() => (record.contests()?, record.openings()?),
            // A lone student can work without a record, and is told of its fault elsewhere.
            true => (record.contests().unwrap_or_default(), Openings::default()),
        };
        Ok(Self { contests, openings, user: record.user, now })
    }

    /// By the id of a problem, or `lessons/NAME`.
    pub fn on(&self, step: &str) -> Access {
        let practice = if self.openings.is_open(step) { Access::Open } else { Access::Closed };
        self.contests_with(step).map(|contest| self.through(contest)).fold(practice, Access::max)
    }

    pub fn contests_with(&self, problem: &str) -> impl Iterator<Item = &Contest> {
        let has_it =
            move |contest: &&Contest| contest.setup.problems.iter().any(|id| id == problem);
        self.contests.iter().filter(has_it)
    }

    /// What this contest alone allows.
    pub fn through(&self, contest: &Contest) -> Access {
        let setup = &contest.setup;
        let is_included = setup.includes(self.user);
        let has_ended = self.now >= setup.end();
        match (setup.rules, contest.phase(self.user, self.now)) {
            (Rules::Homework, _) if !is_included => Access::Closed,
            (Rules::Homework, Phase::Coming) => Access::NotYetSet,
            (Rules::Homework, _) if !has_ended => Access::Homework,
            _ if !is_included && has_ended => Access::Closed,
            _ if !is_included => Access::Secret,
            (_, Phase::Coming | Phase::Ready) => Access::Secret,
            (_, Phase::Running) => Access::Competing,
            (_, Phase::Waiting) => Access::Waiting,
            (_, Phase::Virtual) => Access::Virtual,
            (_, Phase::Over) => Access::Open,
        }
    }

    pub fn secret_problems(&self) -> Vec<String> {
        let unended = self.contests.iter().filter(|contest| self.now < contest.setup.end());
        let problems = unended.flat_map(|contest| &contest.setup.problems);
        problems.filter(|id| self.on(id).is_secret()).cloned().collect()
    }
}
