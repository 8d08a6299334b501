//! A problem: its statement, hints and editorial, and the student's drafts for it.

use agon_judge::{Problem, Subtask};
use axum::extract::{Path, Query};
use axum::response::Response;
use serde::Deserialize;
use serde_json::{Value, json};

use super::files;
use crate::cli::commands::{editorial, hint, show, start};
use crate::cli::render::{points, statement};
use crate::documents::tree::tree;
use crate::messages::msg;
use crate::server::context::{Body, Context};
use crate::server::refusal::{Outcome, Refusal};
use crate::service::context::App;

#[derive(Deserialize)]
pub struct Reveal {
    #[serde(default)]
    reveal: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Draft {
    source: String,
}

/// What `show --json` prints, and what the page needs besides.
pub async fn show(context: Context, Path(id): Path<String>) -> Response {
    context
        .json(move |context| {
            let (app, problem, standing) =
                (&context.app, context.problem(&id)?, context.standing());
            let text = statement::document(app, &problem, "statement")?;
            let mut document = show::as_json(app, &problem, text.as_deref())?;
            for (index, subtask) in problem.subtasks().iter().enumerate() {
                extend(&mut document["subtasks"][index], subtask_details(app, &problem, subtask));
            }
            let details = json!({
                "tree": text.as_deref().map(tree),
                "interactive": problem.is_interactive(),
                "multi_pass": problem.is_multi_pass(),
                "graders": problem.has_graders(),
                "output_only": problem.rules.output_only,
                "file_rule": statement::file_rule(app, &problem),
                "exam": problem.rules.exam,
                "help": !context.server.exam,
                "attachments": files::attachments(&problem.folder),
                "languages": languages(app, &problem)?,
                "best_score": standing.best_score(&problem).map(points),
                "solved": standing.has_solved(&problem),
            });
            extend(&mut document, details);
            Ok(document)
        })
        .await
}

fn extend(object: &mut Value, more: Value) {
    if let (Value::Object(object), Value::Object(more)) = (object, more) {
        object.extend(more);
    }
}

fn subtask_details(app: &App, problem: &Problem, subtask: &Subtask) -> Value {
    json!({
        "about_tree": tree(subtask.about.get(app.locale)),
        "conditions": statement::narrowed(problem, subtask),
        "tests": if problem.rules.exam { &[] } else { subtask.tests() },
    })
}

/// Those in which the problem can be solved.
fn languages(app: &App, problem: &Problem) -> Outcome<Vec<Value>> {
    let settings = app.settings()?;
    let usable = settings.languages.all().iter().filter(|known| problem.starter(known).is_ok());
    let described = usable.map(|language| {
        json!({
            "id": language.id,
            "name": language.name,
            "extensions": language.extensions,
            "limits": problem.rules.applied_limits(language),
            "starter": start::starter(problem, language).unwrap_or_default(),
        })
    });
    Ok(described.collect())
}

fn problem_with_help(context: &Context, id: &str) -> Outcome<Problem> {
    if context.server.exam {
        return Err(Refusal::forbidden(msg!("serve-exam")));
    }
    context.problem(id)
}

pub async fn hints(context: Context, Path(id): Path<String>) -> Response {
    context.json(move |context| hints_seen(context, &id, 0)).await
}

pub async fn next_hint(context: Context, Path(id): Path<String>) -> Response {
    context.json(move |context| hints_seen(context, &id, 1)).await
}

fn hints_seen(context: &Context, id: &str, more: usize) -> Outcome<Value> {
    let problem = problem_with_help(context, id)?;
    let text = statement::document(&context.app, &problem, "hints")?.unwrap_or_default();
    let (all, before) = (hint::sections(&text), context.standing().hints_seen(id));
    let seen = &all[..all.len().min(before + more)];
    if seen.len() > before {
        context.server.record.write(|record| record.mark_hints_seen(id, seen.len()))?;
    }
    let trees: Vec<_> = seen.iter().map(|hint| tree(hint)).collect();
    Ok(json!({ "problem": id, "hints": seen, "trees": trees, "total": all.len() }))
}

/// While it is closed, says only whether there is one.
pub async fn editorial(context: Context, Path(id): Path<String>, query: Query<Reveal>) -> Response {
    context
        .json(move |context| {
            let problem = problem_with_help(context, &id)?;
            let text = statement::document(&context.app, &problem, "editorial")?;
            let reference = editorial::reference(&problem)?;
            let exists = text.is_some() || reference.is_some();
            let open = query.reveal || context.standing().has_solved(&problem);
            let (text, reference) = if open { (text, reference) } else { (None, None) };
            Ok(json!({
                "problem": id,
                "exists": exists,
                "open": open,
                "editorial": text,
                "tree": text.as_deref().map(tree),
                "reference": reference,
            }))
        })
        .await
}

pub async fn drafts(context: Context, Path(id): Path<String>) -> Response {
    context.json(move |context| Ok(context.server.record.read(|record| record.drafts(&id))?)).await
}

pub async fn save_draft(
    context: Context,
    Path((id, language)): Path<(String, String)>,
    body: Body,
) -> Response {
    context
        .json(move |context| {
            let (Draft { source }, settings) = (body.read()?, context.app.settings()?);
            let (problem, language) = (context.problem(&id)?, settings.languages.named(&language)?);
            context
                .server
                .record
                .write(|record| record.save_draft(&problem.id, &language.id, &source))?;
            Ok(json!({}))
        })
        .await
}
