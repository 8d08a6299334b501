//! The course at a glance, and its lessons.

use axum::extract::Path;
use axum::response::Response;
use serde_json::json;

use crate::cli::commands::progress::Overview;
use crate::documents::tree::tree;
use crate::messages::msg;
use crate::record::Record;
use crate::server::context::Context;
use crate::server::refusal::{Outcome, Refusal};
use crate::service::library::Lesson;

pub async fn overview(context: Context) -> Response {
    context
        .json(|Context { server, app }| {
            let standing = server.record.read(Record::standing);
            let unread = standing.as_ref().err().cloned();
            let overview = Overview::of(app, &standing.unwrap_or_default())?;
            let faults = unread.iter().chain(&overview.faults).map(|error| error.text(app.locale));
            let mut document = json!(overview);
            document["faults"] = faults.collect();
            Ok(document)
        })
        .await
}

pub(super) fn find_lesson(Context { app, .. }: &Context, name: &str) -> Outcome<Lesson> {
    if !app.library.lesson_names()?.iter().any(|known| known == name) {
        return Err(Refusal::missing(msg!("serve-no-lesson", name = name)));
    }
    Ok(app.library.lesson(name, app.locale)?)
}

pub async fn lesson(context: Context, Path(name): Path<String>) -> Response {
    context
        .json(move |context| {
            let Lesson { title, text, .. } = find_lesson(context, &name)?;
            let read = context.standing().has_read(&name);
            Ok(json!({ "name": name, "title": title, "text": text, "tree": tree(&text), "read": read }))
        })
        .await
}

pub async fn mark_read(context: Context, Path(name): Path<String>) -> Response {
    context
        .json(move |context| {
            find_lesson(context, &name)?;
            context.server.record.write(|record| record.mark_read(&name))?;
            Ok(json!({}))
        })
        .await
}
