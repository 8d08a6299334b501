//! Who takes part in a contest, and which of their submissions count.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use agon_judge::Result;

use super::scoring;
use crate::record::class::accounts::Account;
use crate::record::contests::{Attempt, Contest, Rules};
use crate::record::database::{OWNER, UserId};
use crate::service::context::Context;

pub struct Contestant {
    pub account: Account,
    pub is_virtual: bool,
    /// Nothing until they have begun their window.
    pub period: Option<Range<i64>>,
}

pub struct Results<'c> {
    contest: &'c Contest,
    /// By name, and then the user's own virtual run.
    pub contestants: Vec<Contestant>,
    attempts: Arc<Vec<Attempt>>,
}

impl<'c> Results<'c> {
    pub fn of_everyone(context: &Context, contest: &'c Contest) -> Result<Self> {
        if !context.record.is_class() {
            return Self::of_user(context, contest);
        }
        let starts = context.record.window_starts(&contest.id)?;
        let mut students = context.record.students()?;
        students.retain(|student| contest.setup.includes(student.id));
        students.sort_by(|one, other| one.name.cmp(&other.name));
        let official = students.into_iter().map(|account| Contestant {
            period: contest.setup.period_of(account.id, starts.get(&account.id).copied()),
            is_virtual: false,
            account,
        });
        let contestants = official.chain(own_virtual_run(context, contest)).collect();
        let read = || context.record.attempts(&contest.id);
        let attempts = context.app.attempts.get_or_make(&contest.id, contest.revision, read)?;
        Ok(Self { contest, contestants, attempts })
    }

    pub fn of_user(context: &Context, contest: &'c Contest) -> Result<Self> {
        let period = contest.own_period(context.record.user);
        let official = Contestant { account: own_account(context), is_virtual: false, period };
        Ok(Self {
            contest,
            contestants: [official].into_iter().chain(own_virtual_run(context, contest)).collect(),
            attempts: context.record.own_attempts(&contest.id)?.into(),
        })
    }

    /// In the order in which they arrived. The coach may have changed the times or the problems
    /// since, so each is checked again.
    pub fn counted(&self) -> impl Iterator<Item = (&Attempt, scoring::Attempt<'_>)> {
        let setup = &self.contest.setup;
        let key = |one: &Contestant| (one.account.id, one.is_virtual);
        let positions: HashMap<(UserId, bool), usize> =
            self.contestants.iter().map(key).zip(0..).collect();
        self.attempts.iter().filter_map(move |attempt| {
            let contestant = *positions.get(&(attempt.user, attempt.is_virtual))?;
            let period = self.contestants[contestant].period.as_ref()?;
            let is_late = attempt.time >= period.end;
            let scored = scoring::Attempt {
                contestant,
                problem: setup.problems.iter().position(|id| *id == attempt.problem)?,
                elapsed: attempt.time - period.start,
                is_late,
                result: attempt.outcome.as_ref().map(|one| (one.verdict, &one.subtasks[..])),
            };
            let counts = scored.elapsed >= 0 && (!is_late || setup.rules == Rules::Homework);
            counts.then_some((attempt, scored))
        })
    }

    pub fn rank<'a>(
        &self,
        attempts: impl Iterator<Item = scoring::Attempt<'a>>,
    ) -> Vec<scoring::Place> {
        let setup = &self.contest.setup;
        scoring::rank(setup.rules, (self.contestants.len(), setup.problems.len()), attempts)
    }
}

fn own_virtual_run(context: &Context, contest: &Contest) -> Option<Contestant> {
    let period = Some(contest.virtual_period()?);
    Some(Contestant { account: own_account(context), is_virtual: true, period })
}

fn own_account(context: &Context) -> Account {
    let nameless =
        || Account { id: OWNER, username: String::new(), name: String::new(), is_coach: false };
    context.member.as_deref().cloned().unwrap_or_else(nameless)
}
