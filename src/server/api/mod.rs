//! The JSON API. docs/api.md and docs/class-api.md describe each route, and all of them must keep
//! working.
//!
//! A route is allowed by the table that it stands in. In a class, whatever is not in
//! [`for_anyone`] needs a session, even a route that does not exist.

mod cases;
mod class;
mod contests;
mod course;
mod drafts;
mod files;
mod history;
mod jobs;
mod problems;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use axum::http::StatusCode;
use axum::middleware::{from_fn, from_fn_with_state};
use axum::routing::{delete, get, post, put};
use axum::{Extension, Router};

use super::class::members::{self, Entrance};
use crate::service::jobs::Jobs;

type Routes = Router<Arc<Jobs>>;

pub fn of_lone_student() -> Routes {
    for_each_user().merge(for_organisers())
}

pub fn of_class(entrance: Arc<Entrance>) -> Routes {
    let coaches = for_organisers().merge(for_coaches()).layer(from_fn(members::require_organiser));
    let members = coaches.merge(for_members()).merge(for_each_user());
    let require_member = from_fn_with_state(Arc::clone(&entrance), members::require_member);
    for_anyone().merge(members.layer(require_member)).layer(Extension(entrance))
}

fn for_anyone() -> Routes {
    Router::new()
        .route("/health", get(class::health))
        .route("/login", post(members::sign_in))
        .route("/join", post(members::join))
}

/// Each acts for one user, and shows only what that user may see.
fn for_each_user() -> Routes {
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
        .route("/contests", get(contests::list))
        .route("/contests/{id}", get(contests::show))
        .route("/contests/{id}/scoreboard", get(contests::scoreboard))
        .route("/contests/{id}/start", post(contests::start).delete(contests::abandon))
        .fallback(async || StatusCode::NOT_FOUND)
}

fn for_members() -> Routes {
    Router::new()
        .route("/me", get(members::own_account))
        .route("/logout", post(members::sign_out))
        .route("/password", post(members::change_password))
        .route("/contests/{id}/questions", post(contests::ask))
}

/// A coach, or a student who works alone.
fn for_organisers() -> Routes {
    Router::new()
        .route("/contests", post(contests::create))
        .route("/contests/{id}", put(contests::change).delete(contests::remove))
        .route("/contests/{id}/end", post(contests::end))
}

fn for_coaches() -> Routes {
    Router::new()
        .route("/contests/{id}/reveal", post(contests::reveal))
        .route("/contests/{id}/announcements", post(contests::announce))
        .route("/contests/{id}/questions/{question}", put(contests::answer))
        .route("/contests/{id}/scoreboard.csv", get(contests::scoreboard_csv))
        .route("/contests/{id}/event-feed", get(contests::event_feed))
        .route("/class", get(class::status))
        .route("/class/retry", post(class::retry))
        .route("/class/workers", put(class::keep_worker_out))
        .route("/class/accounts", post(class::add))
        .route("/class/accounts/{username}", get(class::export).delete(class::delete))
        .route("/class/accounts/{username}/password", post(class::reset_password))
        .route("/class/joining", put(class::set_joining))
        .route("/class/openings", get(class::openings).put(class::change_openings))
        .route("/class/grid", get(class::grid))
        .route("/class/grid.csv", get(class::grid_csv))
        .route("/class/submissions", get(class::submissions))
        .route("/class/stuck", get(class::stuck))
        .route("/class/similar", get(class::similar))
        .route("/class/rejudges", get(class::rejudges).post(class::start_rejudge))
        .route("/class/rejudges/{id}", delete(class::discard_rejudge))
        .route("/class/rejudges/{id}/apply", post(class::apply_rejudge))
}
