//! The student's drafts for a problem.

use axum::response::Response;
use serde::{Deserialize, Serialize};

use crate::record::drafts::SavedDraft;
use crate::server::address::Path;
use crate::server::call::{Body, Call};
use crate::service::drafts;

/// A problem's id, and a language's.
type Names = Path<(String, String)>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Replaced {
    source: String,
}

/// `{}`, where there is nothing to say.
#[derive(Serialize)]
struct Answer {
    #[serde(flatten)]
    saved: Option<SavedDraft>,
}

pub async fn list(call: Call, Path(id): Path<String>) -> Response {
    call.json(move |context| drafts::list(context, &id)).await
}

pub async fn save(call: Call, Path((id, language)): Names, body: Body) -> Response {
    call.json(move |context| {
        Ok(Answer { saved: drafts::save(context, &id, &language, body.read()?)? })
    })
    .await
}

pub async fn earlier(call: Call, Path((id, language)): Names) -> Response {
    call.json(move |context| drafts::earlier(context, &id, &language)).await
}

pub async fn keep(call: Call, Path((id, language)): Names, body: Body) -> Response {
    call.done(move |context| drafts::keep(context, &id, &language, body.read::<Replaced>()?.source))
        .await
}
