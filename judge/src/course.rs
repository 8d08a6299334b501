//! A course: `course.toml` in a folder of problems, which puts them and their lessons in order.

use crate::config::Value;
use crate::{Folder, Localized, Result};

const FILE: &str = "course.toml";

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Course {
    pub title: Localized,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Step {
    pub problem: String,
}

impl Course {
    /// `None` where the folder has no `course.toml`.
    pub fn load(folder: &Folder) -> Result<Option<Self>> {
        if !folder.has_file(FILE) {
            return Ok(None);
        }
        let root = Value::read(folder, FILE)?;
        root.allow(&["title", "step"])?;
        let step = |table: &Value| {
            Ok(Step { problem: table.allow(&["problem"])?.require("problem", "\"nim\"")?.text()? })
        };
        Ok(Some(Self {
            title: root.require("title", "\"Graphs\"")?.localized()?,
            steps: root.or_default("step", |steps| steps.items().iter().map(step).collect())?,
        }))
    }
}
