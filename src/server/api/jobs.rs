//! Starting, following and cancelling jobs.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::Response;
use serde::Deserialize;

use crate::server::address::{Path, Query};
use crate::server::call::{Body, Call};
use crate::service::jobs::state::JobState;
use crate::service::jobs::{self, Jobs};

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

pub async fn create(call: Call, jobs: State<Arc<Jobs>>, body: Body) -> Response {
    call.respond(move |context| {
        Ok((StatusCode::ACCEPTED, Json(jobs.accept(context, body.text()?, body.arrived)?)))
    })
    .await
}

pub async fn follow(
    call: Call,
    jobs: State<Arc<Jobs>>,
    Path(id): Path<String>,
    query: Query<Following>,
) -> Response {
    if let Some(mut changes) = jobs.subscribe(&call.context, &id) {
        let is_news = |state: &JobState| Some(state.revision) != query.revision || state.is_over();
        let news = async { drop(changes.wait_for(is_news).await) };
        let _ = tokio::time::timeout(LONGEST_WAIT, news).await;
    } else if query.revision.is_some() {
        tokio::time::sleep(SHORT_WAIT).await;
    }
    call.json(move |context| jobs.follow(context, &id, query.skip)).await
}

pub async fn cancel(call: Call, jobs: State<Arc<Jobs>>, Path(id): Path<String>) -> Response {
    call.json(move |context| jobs.cancel(context, &id)).await
}

pub async fn unjudged(call: Call, jobs: State<Arc<Jobs>>) -> Response {
    call.json(move |context| Ok(jobs.unjudged(context)?)).await
}

pub async fn request(call: Call, Path(id): Path<String>) -> Response {
    let kind = [(header::CONTENT_TYPE, "application/json")];
    call.respond(move |context| Ok((kind, jobs::request(context, &id)?))).await
}

pub async fn discard(call: Call, Path(id): Path<String>) -> Response {
    call.done(move |context| jobs::discard(context, &id)).await
}
