//! Starting, following and cancelling jobs.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::{Path, Query};
use axum::http::{StatusCode, header};
use axum::response::Response;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::messages::msg;
use crate::record::{Record, Ticket};
use crate::server::context::{Body, Context};
use crate::server::jobs::{self, JobReport, Kind, State};
use crate::server::refusal::{Outcome, Refusal};

const LONGEST_WAIT: Duration = Duration::from_secs(20);
/// For a job of another server, which gives no notice of its changes.
const SHORT_WAIT: Duration = Duration::from_millis(200);

#[derive(Deserialize)]
pub struct Following {
    /// Wait while the job is still at this revision.
    revision: Option<u64>,
    /// Leave out this many results, which the caller has.
    #[serde(default)]
    skip: usize,
}

#[derive(Serialize)]
struct Described {
    id: String,
    kind: Kind,
    problem: String,
    ahead: usize,
    #[serde(flatten)]
    state: State,
}

pub async fn create(context: Context, body: Body) -> Response {
    context
        .respond(move |context| {
            let id = jobs::accept(context, body.read()?, body.text()?)?;
            Ok((StatusCode::ACCEPTED, Json(current(context, &id, 0)?)))
        })
        .await
}

pub async fn follow(context: Context, Path(id): Path<String>, query: Query<Following>) -> Response {
    if let Some((job, _)) = context.server.queue.find(&id) {
        let is_news = |state: &State| Some(state.revision) != query.revision || state.is_over();
        let mut changes = job.state.subscribe();
        let news = async { drop(changes.wait_for(is_news).await) };
        let _ = tokio::time::timeout(LONGEST_WAIT, news).await;
    } else if query.revision.is_some() {
        tokio::time::sleep(SHORT_WAIT).await;
    }
    context
        .json(move |context| {
            if context.server.queue.find(&id).is_none() {
                take_over(context);
            }
            current(context, &id, query.skip)
        })
        .await
}

pub async fn cancel(context: Context, Path(id): Path<String>) -> Response {
    context
        .json(move |context| {
            jobs::cancel(&context.server, &id)?;
            current(context, &id, 0)
        })
        .await
}

/// The submissions that were acknowledged and have no verdict, oldest first.
pub async fn unjudged(context: Context) -> Response {
    context
        .json(|context| {
            let described = |ticket: Ticket| {
                let state = State::of_ticket(&ticket);
                json!({
                    "id": ticket.id,
                    "time": ticket.time,
                    "problem": ticket.problem,
                    "stage": state.stage,
                    "error": state.error,
                })
            };
            take_over(context);
            let tickets = context.server.record.read(Record::unjudged_tickets)?;
            Ok(tickets.into_iter().map(described).collect::<Vec<_>>())
        })
        .await
}

pub async fn request(context: Context, Path(id): Path<String>) -> Response {
    context
        .respond(move |context| {
            let request = context.server.record.read(|record| record.ticket_request(&id))?;
            Ok(([(header::CONTENT_TYPE, "application/json")], request.ok_or_else(unknown)?))
        })
        .await
}

pub async fn discard(context: Context, Path(id): Path<String>) -> Response {
    context
        .json(move |Context { server, .. }| {
            let ticket = server.record.read(|record| record.ticket(&id))?.ok_or_else(unknown)?;
            if ticket.ending.is_none() {
                return Err(Refusal::new(StatusCode::CONFLICT, msg!("serve-not-discardable")));
            }
            server.record.write(|record| record.discard_ticket(&id))?;
            Ok(json!({}))
        })
        .await
}

/// Another server may have stopped since this one started. A failure leaves its tickets waiting,
/// and is no reason not to show them.
fn take_over(context: &Context) {
    let _ = jobs::resume(&context.server);
}

fn unknown() -> Refusal {
    Refusal::missing(msg!("serve-no-job"))
}

/// From memory, or else from its ticket.
fn current(context: &Context, id: &str, skip: usize) -> Outcome<Described> {
    let (kind, problem, ahead, mut state) = match context.server.queue.find(id) {
        Some((job, ahead)) => {
            (job.kind, job.problem.clone(), ahead, job.state.borrow().snapshot(skip))
        }
        None => {
            let ticket = context.server.record.read(|record| record.ticket(id))?;
            let ticket = ticket.ok_or_else(unknown)?;
            let state = State::of_ticket(&ticket);
            (Kind::Submit, ticket.problem, 0, state)
        }
    };
    if let (Some(number), None) = (state.submission, &state.report) {
        let report = context.submission(number)?.1.report;
        state.report = Some(Arc::new(JobReport::Judged(report.into())));
    }
    Ok(Described { id: id.to_owned(), kind, problem, ahead, state })
}
