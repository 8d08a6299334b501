//! Files for the student: what lies in an `attachments/` folder, and an output-only task's inputs.
//!
//! Only images are shown; anything else is a download. The guard's policy sandboxes both, so not
//! even an SVG can run a script.

use std::io::{self, Cursor, Read};
use std::sync::Arc;

use agon_judge::{ByteSize, Error, Folder};
use axum::extract::Path;
use axum::http::{HeaderName, header};
use axum::response::Response;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::course::find_lesson;
use crate::documents::attachments::{ATTACHMENTS, is_attached};
use crate::messages::msg;
use crate::server::context::Context;
use crate::server::refusal::{Outcome, Refusal};

const LARGEST: ByteSize = ByteSize::mib(256);
const DOWNLOAD: [(HeaderName, &str); 2] = [
    (header::CONTENT_TYPE, "application/octet-stream"),
    (header::CONTENT_DISPOSITION, "attachment"),
];

type Served = ([(HeaderName, &'static str); 2], Vec<u8>);

pub async fn of_problem(context: Context, Path((id, path)): Path<(String, String)>) -> Response {
    context.respond(move |context| attachment(&context.problem(&id)?.folder, &path)).await
}

pub async fn of_lesson(context: Context, Path((name, path)): Path<(String, String)>) -> Response {
    context.respond(move |context| attachment(&find_lesson(context, &name)?.folder, &path)).await
}

fn attachment(folder: &Folder, path: &str) -> Outcome<Served> {
    if !is_attached(folder, path) {
        return Err(Refusal::missing(msg!("serve-no-attachment", name = path)));
    }
    let mut content = Vec::new();
    folder.join(ATTACHMENTS).open(path)?.take(LARGEST.0 + 1).read_to_end(&mut content)?;
    check_size(content.len() as u64)?;
    let shown = |kind| [(header::CONTENT_TYPE, kind), (header::CONTENT_DISPOSITION, "inline")];
    Ok((image_type(path).map_or(DOWNLOAD, shown), content))
}

fn check_size(bytes: u64) -> Outcome<()> {
    if bytes > LARGEST.0 {
        return Err(Error::user(msg!("serve-download-large", limit = LARGEST)).into());
    }
    Ok(())
}

/// What `agon start` writes. Any other kind of task keeps its inputs hidden.
pub async fn inputs(context: Context, Path(id): Path<String>) -> Response {
    let found = context.clone().blocking(move |context| match context.problem(&id)? {
        problem if problem.rules.output_only => Ok(problem),
        _ => Err(Refusal::missing(msg!("serve-no-route"))),
    });
    let problem = match found.await {
        Ok(problem) => problem,
        Err(refusal) => return refusal.response(context.app.locale),
    };
    // Generators may have to run.
    context.server.queue.cancel_idle_work();
    let alone = Arc::clone(&context.server.machine).lock_owned().await;
    context
        .respond(move |context| {
            let _alone = alone;
            let folder = tempfile::tempdir()?;
            context.app.judge()?.write_tests(&problem, folder.path(), false, &|_| ())?;
            Ok((DOWNLOAD, zipped(folder.path())?))
        })
        .await
}

