//! A course: `course.toml` in a folder of problems, which puts them and their lessons in order.

use super::Value;
use crate::model::{Folder, Localized, Result, msg};

const FILE: &str = "course.toml";

/// Lessons and problems, in the order in which to take them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Course {
    /// The course's name.
    pub title: Localized,
    /// Its lessons and problems.
    pub steps: Vec<Step>,
}

/// One lesson or problem of a course.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Step {
    /// A problem's id or a lesson's name. Either may lie in another folder than the course's.
    pub name: String,
    /// Whether it is a lesson, and not a problem.
    pub is_lesson: bool,
    /// Its prerequisites, as positions of earlier steps.
    pub needs: Vec<usize>,
}

impl Course {
    /// Reads a folder's `course.toml`, if it has one.
    pub fn load(folder: &Folder) -> Result<Option<Self>> {
        if !folder.has_file(FILE) {
            return Ok(None);
        }
        let root = Value::read(folder, FILE)?;
        root.allow(&["title", "step"])?;
        let title = root.require("title", "\"Graphs\"")?.localized()?;
        let mut steps = Vec::new();
        for table in root.require("step", "[{ problem = \"nim\" }]")?.items() {
            steps.push(Step::read(table, &steps)?);
        }
        Ok(Some(Self { title, steps }))
    }
}

impl Step {
    /// What `needs` calls it: `nim` for the problem, `lessons/nim` for the lesson.
    pub fn id(&self) -> String {
        if self.is_lesson { format!("lessons/{}", self.name) } else { self.name.clone() }
    }

    fn read(table: &Value, earlier: &[Self]) -> Result<Self> {
        table.allow(&["problem", "lesson", "needs"])?;
        let (value, is_lesson) = match (table.get("lesson"), table.get("problem")) {
            (Some(lesson), None) => (lesson, true),
            (None, Some(problem)) => (problem, false),
            _ => return Err(table.error(msg!("step-kind"))),
        };
        let name = value.text()?;
        let is_repeated =
            earlier.iter().any(|step| step.is_lesson == is_lesson && step.name == name);
        if is_repeated || name.is_empty() || name.starts_with('.') || name.contains('/') {
            return Err(value.error(msg!("step-bad-name", name)));
        }
        let position = |need: &Value| {
            let id = need.text()?;
            earlier.iter().position(|step| step.id() == id).ok_or_else(|| {
                let error = need.error(msg!("step-needs-unknown", name = id));
                error.suggest(&id, earlier.iter().map(Self::id))
            })
        };
        let needs = table.or_default("needs", |ids| ids.items().iter().map(position).collect())?;
        Ok(Self { name, is_lesson, needs })
    }
}
