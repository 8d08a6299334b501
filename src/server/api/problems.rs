//! A problem: its statement, hints and editorial.

use axum::response::Response;
use serde::Deserialize;

use crate::server::address::{Path, Query};
use crate::server::call::Call;
use crate::service::{help, problems};

#[derive(Deserialize)]
pub struct Reveal {
    #[serde(default)]
    reveal: bool,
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
