//! The student's own cases for a problem.

use axum::response::Response;
use serde::Deserialize;

use crate::server::address::Path;
use crate::server::call::{Body, Call};
use crate::service::context::Context;
use crate::service::own_cases::{self, OwnCase, Owner};
use crate::service::problems;
use crate::service::refusal::Refusable;

/// A problem's id, and a case's name.
type Names = Path<(String, String)>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Texts {
    input: String,
    answer: Option<String>,
}

pub async fn list(call: Call, Path(id): Path<String>) -> Response {
    call.json(move |context| {
        Ok(own_cases::list(context, Owner::Problem(&problems::by_id(context, &id)?))?)
    })
    .await
}

pub async fn add(call: Call, Path(id): Path<String>, body: Body) -> Response {
    call.json(move |context| save(context, &id, None, &body)).await
}

pub async fn replace(call: Call, Path((id, name)): Names, body: Body) -> Response {
    call.json(move |context| save(context, &id, Some(&name), &body)).await
}

pub async fn remove(call: Call, Path((id, name)): Names) -> Response {
    call.done(move |context| {
        own_cases::remove(context, Owner::Problem(&problems::by_id(context, &id)?), &name)
    })
    .await
}

fn save(context: &Context, id: &str, name: Option<&str>, body: &Body) -> Refusable<OwnCase> {
    let Texts { input, answer } = body.read()?;
    let problem = problems::by_id(context, id)?;
    own_cases::save(context, Owner::Problem(&problem), name, &input, answer.as_deref())
}
