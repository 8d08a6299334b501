//! The course at a glance, its lessons, and their games.

use axum::response::Response;

use crate::server::address::{Path, Query};
use crate::server::call::{Body, Call};
use crate::service::games::{self, GrundyQuestion};
use crate::service::{lessons, progress};

pub async fn overview(call: Call) -> Response {
    call.json(|context| Ok(progress::overview(context)?)).await
}

pub async fn lesson(call: Call, Path(name): Path<String>) -> Response {
    call.json(move |context| lessons::page(context, &name)).await
}

pub async fn mark_read(call: Call, Path(name): Path<String>) -> Response {
    call.done(move |context| Ok(lessons::mark_read(context, &lessons::by_name(context, &name)?)?))
        .await
}

pub async fn play(call: Call, Path(name): Path<String>, body: Body) -> Response {
    call.json(move |context| {
        Ok(games::replay(games::by_name(&name)?, &body.read()?, context.locale)?)
    })
    .await
}

pub async fn grundy(call: Call, Query(question): Query<GrundyQuestion>) -> Response {
    call.json(move |context| Ok(games::explain(&question, context.locale)?)).await
}
