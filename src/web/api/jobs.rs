//! Starting, following and cancelling jobs.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use axum::Json;
use axum::extract::{Path, Query};
use axum::http::{StatusCode, header};
use axum::response::Response;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::messages::msg;
use crate::record::{Record, Ticket};
use crate::web::context::{Body, Context};
use crate::web::jobs::{self, CANCELLED, Job, Kind, Order, Stage, State};
use crate::web::refusal::{Outcome, Refusal};

const LONGEST_WAIT: Duration = Duration::from_secs(20);

#[derive(Deserialize)]
pub struct Following {
    /// Wait while the job is still at this revision.
    revision: Option<u64>,
    /// Leave out this many results, which the caller has.
    #[serde(default)]
    skip: usize,
}

pub async fn create(context: Context, body: Body) -> Response {
    context
        .respond(move |context| {
            let (Context { server, app }, order) = (context, body.read::<Order>()?);
            order.check(&app.settings()?.languages, &context.problem(&order.problem)?)?;
            let (id, sent) = (crate::web::token()?, SystemTime::now());
            let job = Job::new(id, order.kind, sent, &order.problem, app.locale.code())?;
            let (request, has_ticket) = (body.text()?, order.kind == Kind::Submit);
            let issue =
                |record: &Record| record.issue_ticket(&job.id, &job.problem, &job.locale, request);
            let secure = || if has_ticket { server.ledger.write(issue) } else { Ok(()) };
            server.queue.admit((Arc::clone(&job), (!has_ticket).then_some(order)), secure)?;
            Ok((StatusCode::ACCEPTED, Json(current(context, &job.id, 0)?)))
        })
        .await
}

pub async fn follow(context: Context, Path(id): Path<String>, query: Query<Following>) -> Response {
    if let Some((job, _)) = context.server.queue.find(&id) {
        let is_news = |state: &State| Some(state.revision) != query.revision || state.is_over();
        let mut changes = job.state.subscribe();
        let news = async { drop(changes.wait_for(is_news).await) };
        let _ = tokio::time::timeout(LONGEST_WAIT, news).await;
    }
    context.json(move |context| current(context, &id, query.skip)).await
}

pub async fn cancel(context: Context, Path(id): Path<String>) -> Response {
    context
        .json(move |context| {
            if let Some((job, _)) = context.server.queue.find(&id) {
                jobs::cancel(&context.server, &job);
            }
            current(context, &id, 0)
        })
        .await
}

/// The submissions that were acknowledged and have no verdict, oldest first.
pub async fn unjudged(context: Context) -> Response {
    context
        .json(|context| {
            let described = |ticket: Ticket| {
                let state = ending(&ticket);
                json!({
                    "id": ticket.id,
                    "time": ticket.time,
                    "problem": ticket.problem,
                    "stage": state.stage,
                    "error": state.error,
                })
            };
            let tickets = context.server.ledger.read(Record::unjudged_tickets)?;
            Ok(tickets.into_iter().map(described).collect::<Vec<_>>())
        })
        .await
}

pub async fn request(context: Context, Path(id): Path<String>) -> Response {
    context
        .respond(move |context| {
            let request = context.server.ledger.read(|record| record.ticket_request(&id))?;
            Ok(([(header::CONTENT_TYPE, "application/json")], request.ok_or_else(unknown)?))
        })
        .await
}

pub async fn discard(context: Context, Path(id): Path<String>) -> Response {
    context
        .json(move |Context { server, .. }| {
            let ticket = server.ledger.read(|record| record.ticket(&id))?.ok_or_else(unknown)?;
            if ticket.ending.is_none() {
                return Err(Refusal::new(StatusCode::CONFLICT, msg!("serve-not-discardable")));
            }
            server.ledger.write(|record| record.discard_ticket(&id))?;
            Ok(json!({}))
        })
        .await
}

fn unknown() -> Refusal {
    Refusal::missing(msg!("serve-no-job"))
}

/// From memory, or else from its ticket.
fn current(context: &Context, id: &str, skip: usize) -> Outcome<Value> {
    let described = |kind: Kind, problem: &str, ahead: usize, state: &State| {
        let mut document = json!(state);
        (document["id"], document["kind"]) = (json!(id), json!(kind));
        (document["problem"], document["ahead"]) = (json!(problem), json!(ahead));
        document["tests"] = json!(state.tests.get(skip..).unwrap_or_default());
        document
    };
    if let Some((job, ahead)) = context.server.queue.find(id) {
        return Ok(described(job.kind, &job.problem, ahead, &job.state.borrow()));
    }
    let ticket = context.server.ledger.read(|record| record.ticket(id))?.ok_or_else(unknown)?;
    let mut state = ending(&ticket);
    if let Some(number) = ticket.submission {
        state.report = Some(json!(context.submission(number)?.1.report));
    }
    Ok(described(Kind::Submit, &ticket.problem, 0, &state))
}

fn ending(ticket: &Ticket) -> State {
    let (stage, error) = match ticket.ending.as_deref() {
        _ if ticket.submission.is_some() => (Stage::Done, None),
        None => (Stage::Queued, None),
        Some(CANCELLED) => (Stage::Cancelled, None),
        Some(error) => (Stage::Failed, Some(error.to_owned())),
    };
    State { stage, error, submission: ticket.submission, ..State::default() }
}
