//! The coach's routes, and the health of a class's server.

use std::sync::Arc;

use agon_judge::{Result, decode_text};
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::Deserialize;
use serde_json::json;

use super::files::{CSV, Spreadsheet, download};
use crate::server::address::{Path, Query};
use crate::server::call::{Body, Call};
use crate::server::class::members::Entrance;
use crate::service::class::submissions::{self, Scope, Search};
use crate::service::class::{accounts, grid, openings, rejudging, similar, status, stuck};
use crate::service::context::Context;
use crate::service::jobs::Jobs;
use crate::service::refusal::malformed;
use crate::service::roster::Roster;

type Username = Path<String>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Newcomers {
    #[serde(default)]
    names: Vec<String>,
    /// A CSV file, in Base64.
    roster: Option<String>,
    #[serde(default)]
    coaches: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Joining {
    open: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WorkerChoice {
    name: String,
    kept_out: bool,
}

/// Anyone may ask, so it does not say what is wrong. The coach's page does.
pub async fn health(call: Call, jobs: State<Arc<Jobs>>) -> Response {
    let check = move |context: &Context| Ok(context.record.join_code().and(jobs.check_room())?);
    match call.attempt(check).await {
        Ok(()) => Json(json!({ "status": "ok" })).into_response(),
        Err(_) => {
            (StatusCode::SERVICE_UNAVAILABLE, Json(json!({ "status": "failing" }))).into_response()
        }
    }
}

pub async fn status(call: Call, jobs: State<Arc<Jobs>>) -> Response {
    call.json(move |context| Ok(status::status(context, &jobs)?)).await
}

pub async fn retry(call: Call, jobs: State<Arc<Jobs>>) -> Response {
    call.done(move |_| Ok(jobs.retry_failed()?)).await
}

pub async fn keep_worker_out(call: Call, body: Body) -> Response {
    call.done(move |context| {
        let WorkerChoice { name, kept_out } = body.read()?;
        Ok(context.record.keep_worker_out(&name, kept_out)?)
    })
    .await
}

pub async fn add(call: Call, entrance: Extension<Arc<Entrance>>, body: Body) -> Response {
    let add = move |context: &Context| {
        let newcomers: Newcomers = body.read()?;
        Ok(Json(accounts::add(context, &newcomers.all_names()?, newcomers.coaches)?))
    };
    entrance.hashing(&call, Ok(()), add).await.into_response()
}

pub async fn reset_password(call: Call, Path(name): Username) -> Response {
    call.json(move |context| accounts::reset_password(context, &name)).await
}

pub async fn export(call: Call, Path(name): Username) -> Response {
    call.respond(move |context| {
        Ok((download("application/json"), accounts::export(context, &name)?.to_string()))
    })
    .await
}

pub async fn delete(call: Call, Path(name): Username) -> Response {
    call.done(move |context| accounts::delete(context, &name)).await
}

pub async fn set_joining(call: Call, body: Body) -> Response {
    call.done(move |context| Ok(accounts::set_joining(context, body.read::<Joining>()?.open)?))
        .await
}

pub async fn openings(call: Call) -> Response {
    call.json(openings::current).await
}

pub async fn change_openings(call: Call, body: Body) -> Response {
    call.json(move |context| openings::change(context, body.read()?)).await
}

pub async fn grid(call: Call) -> Response {
    call.json(|context| Ok(grid::grid(context)?)).await
}

pub async fn grid_csv(call: Call, sheet: Query<Spreadsheet>) -> Response {
    call.respond(move |context| {
        Ok((download(CSV), grid::grid(context)?.as_csv(context, sheet.decimal_comma)?))
    })
    .await
}

pub async fn submissions(call: Call, search: Query<Search>) -> Response {
    call.json(move |context| submissions::list(context, &search)).await
}

pub async fn stuck(call: Call, scope: Query<Scope>) -> Response {
    call.json(move |context| stuck::stuck(context, &scope)).await
}

pub async fn similar(call: Call, scope: Query<Scope>) -> Response {
    call.json(move |context| similar::pairs(context, &scope)).await
}

pub async fn rejudges(call: Call) -> Response {
    call.json(|context| Ok(rejudging::list(context)?)).await
}

pub async fn start_rejudge(call: Call, body: Body) -> Response {
    call.json(move |context| rejudging::start(context, body.read()?)).await
}

pub async fn apply_rejudge(call: Call, Path(id): Path<u32>) -> Response {
    call.done(move |context| rejudging::apply(context, id)).await
}

pub async fn discard_rejudge(call: Call, Path(id): Path<u32>) -> Response {
    call.done(move |context| rejudging::discard(context, id)).await
}

impl Newcomers {
    fn all_names(&self) -> Result<Vec<String>> {
        let Some(roster) = &self.roster else { return Ok(self.names.clone()) };
        let bytes = STANDARD.decode(roster).map_err(|error| malformed(&error))?;
        Ok([self.names.clone(), Roster::names(&decode_text(&bytes))?].concat())
    }
}
