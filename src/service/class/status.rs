//! The class at a glance, with whatever needs the coach's attention.

use agon_judge::Result;
use serde::Serialize;

use super::workers::{self, ClassWorkers};
use crate::record::class::accounts::Account;
use crate::record::tickets::{CANCELLED, Ticket};
use crate::service::context::Context;
use crate::service::jobs::Jobs;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ClassStatus {
    accounts: Vec<Account>,
    /// Null while nobody may join.
    join_code: Option<String>,
    /// How many submissions have no verdict yet.
    waiting: usize,
    failed: Vec<FailedSubmission>,
    /// Such as a full disk, or a contest's problem whose tests cannot be made.
    faults: Vec<String>,
    /// Null if it is served without `--nats`.
    workers: Option<ClassWorkers>,
}

/// One that was acknowledged, and that the judge could not judge.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct FailedSubmission {
    job: String,
    name: String,
    problem: String,
    error: String,
}

pub fn status(context: &Context, jobs: &Jobs) -> Result<ClassStatus> {
    let accounts = context.record.accounts()?;
    let tickets = context.record.unjudged_tickets()?;
    let waiting = tickets.iter().filter(|ticket| ticket.is_waiting()).count();
    let failed = |ticket: Ticket| {
        Some(FailedSubmission {
            error: ticket.ending.filter(|ending| ending != CANCELLED)?,
            name: accounts.iter().find(|account| account.id == ticket.user)?.name.clone(),
            job: ticket.id,
            problem: ticket.problem,
        })
    };
    Ok(ClassStatus {
        failed: tickets.into_iter().filter_map(failed).collect(),
        join_code: context.record.join_code()?,
        faults: jobs.faults().iter().map(|fault| fault.text(context.locale)).collect(),
        workers: workers::status(context, jobs)?,
        accounts,
        waiting,
    })
}
