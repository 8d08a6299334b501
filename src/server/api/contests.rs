//! Contests, homework and timed sets.

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::Response;
use serde::Deserialize;

use super::files::{CSV, Spreadsheet, download};
use crate::server::address::{Path, Query};
use crate::server::call::{Body, Call};
use crate::service::contests::{self, feed, form, notices, scoreboard, views};

type Id = Path<String>;

#[derive(Deserialize)]
pub struct Audience {
    /// Whether to show it as the students see it.
    #[serde(default)]
    public: bool,
}

pub async fn list(call: Call) -> Response {
    call.json(|context| Ok(views::list(context)?)).await
}

pub async fn show(call: Call, Path(id): Id) -> Response {
    call.json(move |context| views::page(context, &id)).await
}

pub async fn scoreboard(call: Call, Path(id): Id, audience: Query<Audience>) -> Response {
    call.respond(move |context| {
        let json = scoreboard::as_json(context, &id, audience.public)?;
        Ok(([(header::CONTENT_TYPE, "application/json")], String::clone(&json)))
    })
    .await
}

pub async fn start(call: Call, Path(id): Id) -> Response {
    call.done(move |context| contests::start(context, &id)).await
}

pub async fn abandon(call: Call, Path(id): Id) -> Response {
    call.done(move |context| contests::abandon_virtual_run(context, &id)).await
}

pub async fn ask(call: Call, Path(id): Id, body: Body) -> Response {
    call.done(move |context| notices::ask(context, &id, body.read()?)).await
}

pub async fn create(call: Call, body: Body) -> Response {
    call.respond(move |context| {
        let id = form::create(context, body.read()?)?;
        Ok((StatusCode::CREATED, Json(views::page(context, &id)?)))
    })
    .await
}

pub async fn change(call: Call, Path(id): Id, body: Body) -> Response {
    call.json(move |context| {
        form::change(context, &id, body.read()?)?;
        views::page(context, &id)
    })
    .await
}

pub async fn remove(call: Call, Path(id): Id) -> Response {
    call.done(move |context| contests::remove(context, &id)).await
}

pub async fn end(call: Call, Path(id): Id) -> Response {
    call.done(move |context| contests::end(context, &id)).await
}

pub async fn reveal(call: Call, Path(id): Id) -> Response {
    call.done(move |context| contests::reveal(context, &id)).await
}

pub async fn announce(call: Call, Path(id): Id, body: Body) -> Response {
    call.done(move |context| notices::announce(context, &id, body.read()?)).await
}

pub async fn answer(call: Call, Path((id, question)): Path<(String, u32)>, body: Body) -> Response {
    call.done(move |context| notices::answer(context, &id, question, body.read()?)).await
}

pub async fn scoreboard_csv(call: Call, Path(id): Id, sheet: Query<Spreadsheet>) -> Response {
    call.respond(move |context| {
        Ok((download(CSV), scoreboard::as_csv(context, &id, sheet.decimal_comma)?))
    })
    .await
}

pub async fn event_feed(call: Call, Path(id): Id) -> Response {
    call.respond(move |context| {
        Ok((download("application/x-ndjson"), feed::event_feed(context, &id)?))
    })
    .await
}
