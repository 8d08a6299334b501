//! Sorts the files of `graders/` by language.

use std::sync::Arc;

use super::Exporter;
use crate::model::file_name::{extension, stem};
use crate::model::limits::MAX_SOURCE;
use crate::model::problem::SOLUTION;
use crate::model::{Language, Result};

pub struct Grader {
    pub language: Arc<Language>,
    /// Its file's name without the extension, which in Java is its class.
    pub name: String,
    pub main: String,
    /// Headers and further sources, by name.
    pub others: Vec<(String, String)>,
    pub starter: Option<String>,
}

impl Exporter<'_> {
    pub(super) fn graders(&self) -> Result<Vec<Grader>> {
        let read = |file: &String| {
            let bytes = self.problem.folder.read(&format!("graders/{file}"), MAX_SOURCE)?;
            Result::Ok(String::from_utf8_lossy(&bytes).into_owned())
        };
        let is_called = |file: &str, name: &str| stem(file).eq_ignore_ascii_case(name);
        let files = &self.problem.graders;
        let mut graders = Vec::new();
        for main in files.iter().filter(|file| is_called(file, "grader") || is_called(file, "stub"))
        {
            let Ok(language) = self.context.languages().for_file(main.as_ref(), None) else {
                continue;
            };
            let belongs = |file: &&String| {
                if language.owns(file) {
                    *file != main && !is_called(file, SOLUTION)
                } else {
                    language.headers.contains(&extension(file))
                }
            };
            let others = files.iter().filter(belongs).map(|file| Ok((file.clone(), read(file)?)));
            let starter =
                files.iter().find(|file| language.owns(file) && is_called(file, SOLUTION));
            graders.push(Grader {
                language: Arc::clone(language),
                name: stem(main).to_owned(),
                main: read(main)?,
                others: others.collect::<Result<_>>()?,
                starter: starter.map(read).transpose()?,
            });
        }
        Ok(graders)
    }
}
