//! A course puts problems and their lessons in order. A folder of problems may have one in
//! `course.toml`, and more in `courses/`.

use std::time::Duration;

use super::Value;
use crate::model::file_name::{extension, stem};
use crate::model::{Folder, Locale, Localized, Result, msg};

const FILE: &str = "course.toml";
const FOLDER: &str = "courses";
const MOST_MINUTES: usize = 24 * 60;

/// Lessons and problems, in the order in which to take them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Course {
    /// The name by which commands know it.
    pub id: String,
    /// The course's name.
    pub title: Localized,
    /// A sentence on what it teaches.
    pub about: Option<Localized>,
    /// Its lessons and problems.
    pub steps: Vec<Step>,
    /// What it ends with.
    pub timed_set: Option<TimedSet>,
}

/// Some of a course's problems, to be solved with the clock running.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TimedSet {
    /// The time for them all.
    pub duration: Duration,
    /// Their ids.
    pub problems: Vec<String>,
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
        folder.has_file(FILE).then(|| Self::read(folder, FILE)).transpose()
    }

    /// Reads a folder's `course.toml`, and then each file in its `courses/`.
    pub fn load_all(folder: &Folder) -> Vec<Result<Self>> {
        let mut courses = Vec::from_iter(Self::load(folder).transpose());
        match folder.files_in(FOLDER) {
            Ok(names) => {
                let files = names.iter().filter(|name| extension(name) == "toml");
                courses.extend(files.map(|name| Self::read(folder, &format!("{FOLDER}/{name}"))));
            }
            Err(error) => courses.push(Err(error)),
        }
        courses
    }

    fn read(folder: &Folder, file: &str) -> Result<Self> {
        let root = Value::read(folder, file)?;
        root.allow(&["id", "title", "about", "step", "timed_set"])?;
        let title = root.require("title", "\"Graphs\"")?.localized()?;
        let mut steps = Vec::new();
        for table in root.require("step", "[{ problem = \"nim\" }]")?.items() {
            steps.push(Step::read(table, &steps)?);
        }
        // Before courses had ids, one was known by its title.
        let usual_id = || match file.strip_prefix(FOLDER).and_then(|rest| rest.strip_prefix('/')) {
            Some(name) => stem(name).to_owned(),
            None => title.get(Locale::En).to_owned(),
        };
        Ok(Self {
            id: root.optional("id", course_id)?.unwrap_or_else(usual_id),
            about: root.optional("about", Value::localized)?,
            timed_set: root.optional("timed_set", |table| TimedSet::read(table, &steps))?,
            title,
            steps,
        })
    }
}

fn course_id(value: &Value) -> Result<String> {
    let id = value.text()?;
    let is_allowed = |letter: char| letter.is_alphanumeric() || "-_".contains(letter);
    if id.is_empty() || !id.chars().all(is_allowed) {
        return Err(value.error(msg!("course-bad-id", id)));
    }
    Ok(id)
}

impl TimedSet {
    fn read(table: &Value, steps: &[Step]) -> Result<Self> {
        table.allow(&["minutes", "problems"])?;
        let minutes = table.require("minutes", "120")?.count(MOST_MINUTES)?;
        let known = || steps.iter().filter(|step| !step.is_lesson).map(|step| &step.name);
        let mut problems = Vec::new();
        for item in table.require("problems", "[\"nim\"]")?.items() {
            let name = item.text()?;
            if !known().any(|known| *known == name) || problems.contains(&name) {
                let error = item.error(msg!("timed-set-bad-problem", name));
                return Err(error.suggest(&name, known()));
            }
            problems.push(name);
        }
        Ok(Self { duration: Duration::from_secs(60 * minutes as u64), problems })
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
