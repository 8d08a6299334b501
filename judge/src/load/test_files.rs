//! Finds stored tests, and pairs each input with its answer.

use std::collections::HashMap;

use crate::model::file_name::{extension, stem};
use crate::model::limits::MAX_TESTS;
use crate::model::{Error, Folder, Result, msg};

const MAX_DEPTH: usize = 4;

pub struct StoredTest {
    /// The path below the searched folder, without its extension.
    pub name: String,
    pub input: String,
    pub answer: Option<String>,
    pub files: Option<String>,
}

pub fn find(folder: &Folder, root: &str) -> Result<Vec<StoredTest>> {
    let mut tests = Vec::new();
    search(folder, root, "", &mut tests)?;
    Ok(tests)
}

/// Refuses a folder with no test in it, but with numbered files that must be meant as tests.
pub fn refuse_misnamed(folder: &Folder, root: &str) -> Result<()> {
    for entry in folder.list(root)? {
        let path = format!("{root}/{}", entry.name);
        if entry.is_folder {
            refuse_misnamed(folder, &path)?;
        } else if entry.name.contains(|c: char| c.is_ascii_digit()) {
            return Err(Error::user(msg!("test-misnamed")).in_file(&folder.path_of(&path)));
        }
    }
    Ok(())
}

fn search(folder: &Folder, root: &str, prefix: &str, tests: &mut Vec<StoredTest>) -> Result<()> {
    let here = format!("{root}/{prefix}");
    let error = |file: &str, message| {
        Error::user(message).in_file(&folder.path_of(&format!("{here}{file}")))
    };
    if prefix.matches('/').count() > MAX_DEPTH {
        return Err(error("", msg!("tests-too-deep", limit = MAX_DEPTH)));
    }
    let (folders, files): (Vec<_>, Vec<_>) =
        folder.list(&here)?.into_iter().partition(|entry| entry.is_folder);
    let files = || files.iter().map(|file| file.name.as_str());
    let is_answer = |file: &&str| matches!(extension(file).as_str(), "out" | "ans");
    let mut own_folders: HashMap<_, _> =
        folders.iter().map(|inner| (inner.name.clone(), &inner.name)).collect();
    let mut answers = HashMap::new();
    for file in files().filter(is_answer) {
        if let Some(other) = answers.insert(stem(file), file) {
            return Err(error(file, msg!("answer-twice", other)));
        }
    }
    for file in files() {
        if extension(file) == "in" {
            let answer = answers.remove(stem(file)).map(|answer| format!("{here}{answer}"));
            let files = own_folders.remove(&format!("{}.files", stem(file)));
            let files = files.map(|name| format!("{here}{name}"));
            let name = format!("{prefix}{}", stem(file));
            tests.push(StoredTest { name, input: format!("{here}{file}"), answer, files });
        } else if extension(file) == "txt"
            && (extension(stem(file)) == "in" || is_answer(&stem(file)))
        {
            // Notepad adds the ending and Windows hides it. Passing over a test could give a false AC.
            return Err(error(file, msg!("test-ends-txt", name = stem(file))));
        }
    }
    if let Some(orphan) = files().filter(is_answer).find(|file| answers.contains_key(stem(file))) {
        return Err(error(orphan, msg!("answer-without-input", name = stem(orphan))));
    }
    if tests.len() > MAX_TESTS {
        return Err(error("", msg!("tests-too-many", limit = MAX_TESTS)));
    }
    folders
        .iter()
        .filter(|inner| own_folders.contains_key(&inner.name))
        .try_for_each(|inner| search(folder, root, &format!("{prefix}{}/", inner.name), tests))
}
