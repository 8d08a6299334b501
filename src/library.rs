//! The problems in reach: `./problems`, then each folder of `AGON_PROBLEMS`, then the bundled ones.

use std::env;
use std::path::{Path, PathBuf};

use agon_judge::{Bundle, Course, Error, Folder, Problem, Result};

use crate::messages::msg;

static PROBLEMS: Bundle = include!(concat!(env!("OUT_DIR"), "/problems.rs"));
pub static TEMPLATES: Bundle = include!(concat!(env!("OUT_DIR"), "/templates.rs"));
const MANIFEST: &str = "problem.toml";

pub struct Library {
    /// In the order they are searched.
    pub shelves: Vec<Folder>,
}

impl Library {
    pub fn from_env() -> Self {
        let listed = env::var_os("AGON_PROBLEMS").unwrap_or_default();
        let on_disk = [PathBuf::from("problems")]
            .into_iter()
            .chain(env::split_paths(&listed))
            .filter(|folder| folder.is_dir());
        Self { shelves: on_disk.map(Folder::on_disk).chain([Folder::bundled(PROBLEMS)]).collect() }
    }

    pub fn folders_on_disk(&self) -> impl Iterator<Item = PathBuf> {
        self.shelves.iter().filter_map(|shelf| shelf.disk_path().map(Path::to_owned))
    }

    /// By the path of its folder, or by id.
    pub fn problem(&self, given: &Path) -> Result<Problem> {
        if let Some(folder) = self.find(given) {
            return Problem::load(folder);
        }
        if given.is_dir() {
            return Err(Error::user(msg!("not-a-problem")).in_file(given));
        }
        let name = given.to_string_lossy();
        Err(Error::user(msg!("problem-unknown", name = name)).suggest(&name, self.ids()?))
    }

    pub fn find(&self, given: &Path) -> Option<Folder> {
        let path = match given.parent().filter(|_| given.ends_with(MANIFEST)) {
            Some(parent) if parent.as_os_str().is_empty() => Path::new("."),
            parent => parent.unwrap_or(given),
        };
        let id = given.to_str().filter(|id| !id.contains('/') && !id.starts_with('.'));
        let shelved = self.shelves.iter().filter_map(|shelf| Some(shelf.join(id?)));
        [Folder::on_disk(path)].into_iter().chain(shelved).find(|folder| folder.has_file(MANIFEST))
    }

    pub fn ids(&self) -> Result<Vec<String>> {
        Ok(self.folders()?.iter().map(Folder::name).collect())
    }

    /// Every problem once: those of courses in their order, and then the rest.
    pub fn folders(&self) -> Result<Vec<Folder>> {
        let mut ids = Vec::new();
        for shelf in &self.shelves {
            ids.extend(
                Course::load(shelf)?
                    .into_iter()
                    .flat_map(|course| course.steps)
                    .map(|step| step.problem),
            );
        }
        for shelf in &self.shelves {
            ids.extend(
                shelf.list("")?.into_iter().filter(|entry| entry.is_folder).map(|entry| entry.name),
            );
        }
        let mut seen = std::collections::HashSet::new();
        let shelved = |id: &String| {
            self.shelves.iter().map(|shelf| shelf.join(id)).find(|folder| folder.has_file(MANIFEST))
        };
        Ok(ids.iter().filter(|id| seen.insert(*id)).filter_map(shelved).collect())
    }
}
