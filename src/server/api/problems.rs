//! A problem: its statement, hints and editorial, and the student's drafts for it.

use axum::response::Response;
use serde::Deserialize;

use crate::server::address::{Path, Query};
use crate::server::call::{Body, Call};
use crate::service::{help, problems};

#[derive(Deserialize)]
pub struct Reveal {
    #[serde(default)]
    reveal: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Draft {
    source: String,
}

pub async fn show(call: Call, Path(id): Path<String>) -> Response {
    call.json(move |context| problems::details(context, &id)).await
}

pub async fn hints(call: Call, Path(id): Path<String>) -> Response {
    call.json(move |context| help::hints_page(context, &id, false)).await
}

pub async fn next_hint(call: Call, Path(id): Path<String>) -> Response {
    call.json(move |context| help::hints_page(context, &id, true)).await
}

pub async fn editorial(call: Call, Path(id): Path<String>, query: Query<Reveal>) -> Response {
    call.json(move |context| help::editorial_page(context, &id, query.reveal)).await
}

pub async fn drafts(call: Call, Path(id): Path<String>) -> Response {
    call.json(move |context| Ok(problems::drafts(context, &id)?)).await
}

pub async fn save_draft(call: Call, path: Path<(String, String)>, body: Body) -> Response {
    let Path((id, language)) = path;
    call.done(move |context| {
        problems::save_draft(context, &id, &language, &body.read::<Draft>()?.source)
    })
    .await
}
