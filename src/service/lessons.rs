//! The lessons of the courses.

use agon_judge::{Result, Step};
use serde::Serialize;

use super::access::Restrictions;
use super::context::Context;
use super::library::Lesson;
use super::refusal::{Reason, Refusable};
use crate::documents::tree::{TreeNode, tree};
use crate::messages::msg;

#[derive(Serialize)]
pub struct ListedLesson {
    pub name: String,
    pub read: bool,
    pub title: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Lesson"))]
pub struct LessonPage {
    tree: Vec<TreeNode>,
    read: bool,
    #[serde(flatten)]
    lesson: Lesson,
}

/// In course order, with an error in place of each one that does not load.
pub fn list(context: &Context) -> Result<Vec<Result<ListedLesson>>> {
    let standing = context.standing();
    let listed = |name: String| {
        let title = context.app.library.lesson(&name, context.locale)?.title;
        Ok(ListedLesson { read: standing.has_read(&name), name, title })
    };
    Ok(context.app.library.lesson_names()?.into_iter().map(listed).collect())
}

pub fn by_name(context: &Context, name: &str) -> Refusable<Lesson> {
    let is_open = Restrictions::of(context)?.on(&format!("lessons/{name}")).is_visible();
    if !is_open || !context.app.library.lesson_names()?.iter().any(|known| known == name) {
        return Err(Reason::Missing.because(msg!("serve-no-lesson", name)));
    }
    Ok(context.app.library.lesson(name, context.locale)?)
}

pub fn page(context: &Context, name: &str) -> Refusable<LessonPage> {
    let lesson = by_name(context, name)?;
    Ok(LessonPage { tree: tree(&lesson.text), read: context.standing().has_read(name), lesson })
}

pub fn mark_read(context: &Context, lesson: &Lesson) -> Result<()> {
    context.record.mark_read(&lesson.name)
}

/// What follows it, in the first course where anything does.
pub fn step_after(context: &Context, name: &str) -> Option<Step> {
    context.app.library.courses().into_iter().find_map(|course| {
        course.steps.into_iter().skip_while(|step| !step.is_lesson || step.name != name).nth(1)
    })
}
