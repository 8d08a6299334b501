//! Files for the student: what lies in an `attachments/` folder, and an output-only task's inputs.
//!
//! Only images are shown; anything else is a download. The guard's policy sandboxes both, so not
//! even an SVG can run a script.

use std::sync::Arc;

use agon_judge::Folder;
use axum::extract::State;
use axum::http::{HeaderName, header};
use axum::response::Response;
use serde::Deserialize;

use crate::documents::attachments::image_type;
use crate::server::address::Path;
use crate::server::call::Call;
use crate::service::jobs::Jobs;
use crate::service::refusal::Refusable;
use crate::service::{lessons, packages, problems};

type Headers = [(HeaderName, &'static str); 2];

const DOWNLOAD: Headers = download("application/octet-stream");
pub const CSV: &str = "text/csv; charset=utf-8";

#[derive(Deserialize)]
pub struct Spreadsheet {
    /// As a Greek Excel expects, with semicolons between the cells.
    #[serde(default)]
    pub decimal_comma: bool,
}

pub const fn download(kind: &'static str) -> Headers {
    [(header::CONTENT_TYPE, kind), (header::CONTENT_DISPOSITION, "attachment")]
}

pub async fn of_problem(call: Call, Path((id, path)): Path<(String, String)>) -> Response {
    call.respond(move |context| attachment(&problems::by_id(context, &id)?.folder, &path)).await
}

pub async fn of_lesson(call: Call, Path((name, path)): Path<(String, String)>) -> Response {
    call.respond(move |context| attachment(&lessons::by_name(context, &name)?.folder, &path)).await
}

fn attachment(folder: &Folder, path: &str) -> Refusable<(Headers, Vec<u8>)> {
    let shown = |kind| [(header::CONTENT_TYPE, kind), (header::CONTENT_DISPOSITION, "inline")];
    Ok((image_type(path).map_or(DOWNLOAD, shown), packages::attachment(folder, path)?))
}

pub async fn inputs(call: Call, jobs: State<Arc<Jobs>>, Path(id): Path<String>) -> Response {
    let problem =
        match call.clone().run(move |context| packages::with_open_inputs(context, &id)).await {
            Ok(problem) => problem,
            Err(refused) => return refused,
        };
    // Waiting here holds no thread.
    let pause = jobs.pause().await;
    call.respond(move |context| {
        let _pause = pause;
        Ok((DOWNLOAD, packages::inputs(context, &problem)?))
    })
    .await
}
