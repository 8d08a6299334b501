//! What a job is to do, once it has reached the front of the queue.

use std::path::PathBuf;

use agon_judge::{Error, Problem, Request, Result};
use tempfile::TempDir;

use super::job::Job;
use super::order::{JobKind, Order};
use super::origin::Origin;
use crate::messages::msg;
use crate::service::context::Context;
use crate::service::judging::Judged;
use crate::service::refusal::parse_json;
use crate::service::{own_cases, problems};

/// Where the order of a job that waits is.
pub enum Source {
    Memory(Order),
    Ticket,
    /// The ticket of a server that stopped.
    InheritedTicket,
    /// It has its verdict, and waits to be diagnosed.
    Verdict(Box<(Task, Judged)>),
}

pub struct Task {
    pub order: Order,
    pub problem: Problem,
    /// The folder that holds the problem's, which may be outside this server's library.
    pub root: Option<PathBuf>,
    /// Whether its sender may see nothing of the hidden tests, though they may all be recorded.
    pub is_concealed: bool,
    _own_cases: Option<TempDir>,
}

impl Task {
    pub fn of_order(context: &Context, order: Order) -> Result<Self> {
        let found = problems::by_id(context, &order.problem);
        let mut problem = found.map_err(|refusal| refusal.error)?;
        let is_test = order.kind == JobKind::Test;
        let own_cases = is_test.then(|| own_cases::add_to(context, &mut problem)).transpose()?;
        let is_concealed = problem.rules.exam;
        Ok(Self { order, problem, root: None, is_concealed, _own_cases: own_cases.flatten() })
    }

    /// What was sent, and the problem that it was sent for.
    pub fn of_ticket(context: &Context, job: &Job, is_inherited: bool) -> Result<Self> {
        let request = context.record.ticket_request(&job.id)?;
        let order = parse_json(&request.ok_or_else(|| Error::user(msg!("serve-no-job")))?)?;
        let (problem, root) = match context.record.is_class() {
            true => (with_full_feedback(context, &job.problem)?, None),
            false => as_it_was_sent(context, job, is_inherited)?,
        };
        let is_concealed = problem.rules.exam || problems::conceals_tests(context, &job.problem)?;
        Ok(Self { order, problem, root, is_concealed, _own_cases: None })
    }

    pub fn request(&self) -> Request {
        let mut request = Request::default();
        request.samples_only = self.order.kind == JobKind::Test;
        request.all = self.order.all;
        request.effort = self.order.effort;
        request.exam = self.problem.rules.exam;
        request
    }
}

/// A class stores each report whole, and conceals it only when it is shown.
pub fn with_full_feedback(context: &Context, id: &str) -> Result<Problem> {
    let as_server = Context { member: None, ..context.clone() };
    let mut problem = problems::load(&as_server, id).map_err(|refusal| refusal.error)?;
    problem.rules.exam = false;
    Ok(problem)
}

/// With the folder that holds it.
fn as_it_was_sent(
    context: &Context,
    job: &Job,
    is_inherited: bool,
) -> Result<(Problem, Option<PathBuf>)> {
    let uncertain = || Error::user(msg!("serve-problem-uncertain", name = job.problem));
    let origin = context.record.ticket_origin(&job.id)?.ok_or_else(uncertain)?;
    let origin: Origin = parse_json(&origin)?;
    let mut problem = origin.problem(&job.problem)?;
    problem.rules.exam |= context.exam;
    // Under a running server, a coach may correct a problem without failing its queue.
    if is_inherited {
        origin.require_unchanged(&problem)?;
    }
    Ok((problem, origin.root()))
}
