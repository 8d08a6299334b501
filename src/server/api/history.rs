//! Past submissions, from the command line and the browser alike.

use axum::response::Response;
use serde::Deserialize;

use crate::server::address::{Path, Query};
use crate::server::call::Call;
use crate::service::history::{History, context_for};

const USUAL_COUNT: u32 = 50;
const LARGEST_COUNT: u32 = 1000;

#[derive(Deserialize)]
pub struct Selection {
    problem: Option<String>,
    before: Option<u32>,
    limit: Option<u32>,
}

pub async fn list(call: Call, Query(selection): Query<Selection>) -> Response {
    let Selection { problem, before, limit } = selection;
    let limit = limit.unwrap_or(USUAL_COUNT).min(LARGEST_COUNT);
    call.json(move |context| Ok(History::open(context, problem)?.list(before, limit)?)).await
}

pub async fn show(call: Call, Path(id): Path<u32>) -> Response {
    call.json(move |context| History::open(&context_for(context, id)?, None)?.for_student(id)).await
}

pub async fn diff(call: Call, Path((new, old)): Path<(u32, u32)>) -> Response {
    call.json(move |context| {
        let own = context_for(context, new)?;
        let history = History::open(&own, None)?;
        Ok(history.compare(history.by_id(old)?, history.by_id(new)?)?)
    })
    .await
}
