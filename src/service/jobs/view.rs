//! A job as its reader may see it.

use std::sync::Arc;

use serde::Serialize;

use super::job::Job;
use super::order::JobKind;
use super::state::{JobReport, JobState, Stage};
use crate::messages::{msg, say};
use crate::record::database::UserId;
use crate::record::tickets::Ticket;
use crate::service::access::Restrictions;
use crate::service::context::Context;
use crate::service::history::{self, History};
use crate::service::problems;
use crate::service::refusal::{Reason, Refusable, Refusal};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Job"))]
pub struct JobView {
    id: String,
    kind: JobKind,
    problem: String,
    /// The one for which it counts.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    contest: Option<String>,
    ahead: usize,
    #[serde(flatten)]
    state: JobState,
}

/// A submission that was acknowledged and has no verdict.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Unjudged {
    id: String,
    time: String,
    problem: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    contest: Option<String>,
    stage: Stage,
    error: Option<String>,
}

/// A job that is somebody else's, or for a problem that is a secret, does not exist.
pub fn require_visible(context: &Context, user: UserId, problem: &str) -> Refusable<()> {
    let is_readable = user == context.record.user || context.is_coach();
    if !is_readable || Restrictions::of(context)?.on(problem).is_secret() {
        return Err(unknown());
    }
    Ok(())
}

pub fn unknown() -> Refusal {
    Reason::Missing.because(msg!("serve-no-job"))
}

impl JobView {
    /// Without its first `skip` results.
    pub(super) fn of_job(
        context: &Context,
        job: &Job,
        ahead: usize,
        skip: usize,
    ) -> Refusable<Self> {
        let (id, problem, contest) = (job.id.clone(), job.problem.clone(), job.contest.clone());
        let state = job.state.borrow().snapshot(skip);
        Self { id, kind: job.kind, problem, contest, ahead, state }.completed(context)
    }

    pub(super) fn of_ticket(context: &Context, ticket: Ticket) -> Refusable<Self> {
        let state = state_of(context, &ticket);
        let Ticket { id, problem, contest, .. } = ticket;
        Self { id, kind: JobKind::Submit, problem, contest, ahead: 0, state }.completed(context)
    }

    /// With the recorded report, and without what exam feedback hides. The contest may have begun
    /// after the job did.
    fn completed(mut self, context: &Context) -> Refusable<Self> {
        let state = &mut self.state;
        let report = state.report.clone();
        let has_results = report.is_some() || !state.tests.is_empty();
        if let (Some(number), None) = (state.submission, &report) {
            let own = history::context_for(context, number)?;
            let report = History::open(&own, None)?.for_student(number)?.report;
            state.report = Some(Arc::new(JobReport::Judged(report.into())));
        } else if self.kind == JobKind::Submit
            && has_results
            && problems::conceals_tests(context, &self.problem)?
        {
            (state.tests, state.done, state.total) = Default::default();
            if let Some(JobReport::Judged(whole)) = report.as_deref() {
                let mut concealed = whole.clone();
                concealed.conceal_hidden_tests();
                state.report = Some(Arc::new(JobReport::Judged(concealed)));
            }
        }
        Ok(self)
    }
}

impl Unjudged {
    pub(super) fn of(context: &Context, ticket: Ticket) -> Self {
        let JobState { stage, error, .. } = state_of(context, &ticket);
        let Ticket { id, time, problem, contest, .. } = ticket;
        Self { id, time, problem, contest, stage, error }
    }
}

/// A ticket keeps the error as the coach needs it.
fn state_of(context: &Context, ticket: &Ticket) -> JobState {
    let mut state = JobState::of_ticket(ticket);
    if context.is_student() {
        state.error = state.error.map(|_| say!(context, "class-fault"));
    }
    state
}
