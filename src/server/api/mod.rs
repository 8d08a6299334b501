//! The JSON API. docs/api.md describes each route, and all of them must keep working.

mod cases;
mod course;
mod drafts;
mod files;
mod history;
mod jobs;
mod problems;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use axum::Router;
use axum::http::StatusCode;
use axum::routing::{get, post, put};

use crate::service::jobs::Jobs;

pub fn routes() -> Router<Arc<Jobs>> {
    Router::new()
        .route("/course", get(course::overview))
        .route("/lessons/{name}", get(course::lesson))
        .route("/lessons/{name}/read", post(course::mark_read))
        .route("/lessons/{name}/attachments/{*path}", get(files::of_lesson))
        .route("/problems/{id}", get(problems::show))
        .route("/problems/{id}/hints", get(problems::hints).post(problems::next_hint))
        .route("/problems/{id}/editorial", get(problems::editorial))
        .route("/problems/{id}/drafts", get(drafts::list))
        .route("/problems/{id}/drafts/{language}", put(drafts::save))
        .route("/problems/{id}/drafts/{language}/earlier", get(drafts::earlier).post(drafts::keep))
        .route("/problems/{id}/cases", get(cases::list).post(cases::add))
        .route("/problems/{id}/cases/{name}", put(cases::replace).delete(cases::remove))
        .route("/problems/{id}/attachments/{*path}", get(files::of_problem))
        .route("/problems/{id}/inputs.zip", get(files::inputs))
        .route("/jobs", get(jobs::unjudged).post(jobs::create))
        .route("/jobs/{id}", get(jobs::follow).delete(jobs::discard))
        .route("/jobs/{id}/cancel", post(jobs::cancel))
        .route("/jobs/{id}/request", get(jobs::request))
        .route("/submissions", get(history::list))
        .route("/submissions/{id}", get(history::show))
        .route("/submissions/{id}/diff/{old}", get(history::diff))
        .route("/games/{name}", post(course::play))
        .route("/grundy", get(course::grundy))
        .fallback(async || StatusCode::NOT_FOUND)
}
