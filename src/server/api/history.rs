//! Past submissions, from the command line and the browser alike.

use agon_judge::Report;
use axum::extract::{Path, Query};
use axum::response::Response;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::cli::commands::history::diff;
use crate::record::{Entry, SourceAndReport};
use crate::server::context::Context;

const USUAL_COUNT: u32 = 50;
const LARGEST_COUNT: u32 = 1000;

#[derive(Deserialize)]
pub struct Selection {
    problem: Option<String>,
    before: Option<u32>,
    limit: Option<u32>,
}

#[derive(Serialize)]
struct Whole {
    #[serde(flatten)]
    entry: Entry,
    source: Option<String>,
    report: Report,
}

pub async fn list(context: Context, Query(selection): Query<Selection>) -> Response {
    let Selection { problem, before, limit } = selection;
    let (before, limit) = (before.unwrap_or(u32::MAX), limit.unwrap_or(USUAL_COUNT));
    context
        .json(move |Context { server, .. }| {
            let (problem, limit) = (problem.as_deref(), limit.min(LARGEST_COUNT));
            Ok(server.record.submissions(|reader| reader.before(problem, before, limit))?)
        })
        .await
}

pub async fn show(context: Context, Path(id): Path<u32>) -> Response {
    context
        .json(move |context| {
            let (entry, SourceAndReport { source, report }) = context.submission(id)?;
            let source = source.map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
            Ok(Whole { entry, source, report })
        })
        .await
}

pub async fn diff(context: Context, Path((new, old)): Path<(u32, u32)>) -> Response {
    context
        .json(move |context| {
            let (old, new) = (context.entry(old)?, context.entry(new)?);
            let diff =
                context.server.record.submissions(|reader| diff::unified(reader, &old, &new))?;
            Ok(json!({ "old": old, "new": new, "diff": diff }))
        })
        .await
}
