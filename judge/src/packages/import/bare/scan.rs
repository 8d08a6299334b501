//! Finds a folder's tests, and pairs each input with its answer.

use std::collections::BTreeMap;

use super::names::{self, FolderKind, Naming, Side, TestFile};
use crate::model::{Result, msg};
use crate::packages::import::package::Package;
use crate::packages::paths::{joined, last_name};

/// As in `data/secret/subtask1/input/`.
const MAX_DEPTH: usize = 4;
const MAX_LISTED: usize = 12;

/// What a file's folders say about it.
#[derive(Clone, Default)]
pub struct Place {
    pub path: String,
    side: Option<Side>,
    /// Its path without the folders that part inputs from answers.
    group: String,
    pub is_sample: bool,
    pub subtask: Option<String>,
}

#[derive(Default)]
pub struct Scan {
    pub tests: Vec<(Place, TestFile)>,
    pub others: Vec<String>,
    /// Those with names that say nothing.
    pub folders: Vec<String>,
}

pub struct Pair<'s> {
    pub place: &'s Place,
    pub file: &'s TestFile,
    pub answer: &'s str,
}

impl Scan {
    pub fn of(package: &Package) -> Result<Self> {
        let mut scan = Self::default();
        let mut ahead = vec![(Place::default(), 0)];
        while let Some((folder, depth)) = ahead.pop() {
            for entry in package.list(&folder.path)? {
                let mut place = Place { path: joined(&folder.path, &entry.name), ..folder.clone() };
                if !entry.is_folder {
                    let is_compiled =
                        entry.name == "a.out" && !package.has_file(&joined(&folder.path, "a.in"));
                    match names::file(&entry.name, place.side)
                        .filter(|_| !is_compiled || place.side.is_some())
                    {
                        Some(file) => scan.tests.push((place, file)),
                        None => scan.others.push(place.path),
                    }
                    continue;
                }
                // Links to folders could make a small tree endless.
                let is_link = package.is_link(&folder.path, &entry.name)?;
                let Some(kind) =
                    names::folder(&entry.name).filter(|_| depth < MAX_DEPTH && !is_link)
                else {
                    scan.folders.push(place.path);
                    continue;
                };
                match kind {
                    FolderKind::Side(side) => place.side = Some(side),
                    _ => place.group = joined(&place.group, &entry.name),
                }
                place.is_sample |= kind == FolderKind::Samples;
                place.subtask =
                    (kind == FolderKind::Subtask).then_some(entry.name).or(place.subtask);
                ahead.push((place, depth + 1));
            }
        }
        Ok(scan)
    }

    /// A lone `Makefile.in` is no test.
    pub fn has_tests(&self) -> bool {
        let has = |side| self.tests.iter().any(|(_, file)| file.side == side);
        let is_numbered =
            |(_, file): &(Place, TestFile)| file.id.contains(|c: char| c.is_ascii_digit());
        self.tests.iter().any(is_numbered) || (has(Side::Input) && has(Side::Answer))
    }

    /// Beside tests of its own, one where the author works does not count, nor one with no answers.
    pub fn folder_with_tests(&self, package: &Package) -> Option<&String> {
        let has_tests = |folder: &&String| {
            let Ok(inner) = Self::of(&package.join(folder)) else { return false };
            let has_answers = inner.tests.iter().any(|(_, file)| file.side == Side::Answer);
            let is_for_work = names::is_working_folder(last_name(folder)) || !has_answers;
            inner.has_tests() && !is_for_work
        };
        self.folders.iter().find(has_tests)
    }

    /// The one naming and task. Beside `task.in1`, `task.in` is the statement's example.
    pub fn naming(&self, package: &Package) -> Result<(Naming, &str)> {
        let rank = |file: &TestFile| (file.naming, file.task.contains(char::is_uppercase));
        let Some((first, chosen)) = self.tests.iter().min_by_key(|(_, file)| rank(file)) else {
            return Err(package.error("", msg!("import-nothing-found")));
        };
        let fits = |(place, file): &&(Place, TestFile)| {
            if file.naming == chosen.naming {
                file.task.eq_ignore_ascii_case(&chosen.task)
            } else {
                file.id.eq_ignore_ascii_case(&chosen.task) || place.is_sample
            }
        };
        match self.tests.iter().find(|test| !fits(test)) {
            Some((other, _)) => {
                Err(package.error(&other.path, msg!("bare-two-tasks", other = first.path)))
            }
            None => Ok((chosen.naming, &chosen.task)),
        }
    }

    /// In natural order.
    pub fn pairs(&self, package: &Package) -> Result<Vec<Pair<'_>>> {
        let mut by_name = BTreeMap::<_, [Option<&(Place, TestFile)>; 2]>::new();
        for test @ (place, file) in &self.tests {
            let sides = by_name.entry((&place.group, file.id.to_lowercase())).or_default();
            if let Some((other, _)) = sides[file.side as usize].replace(test) {
                return Err(package.error(&place.path, msg!("bare-twice", other = other.path)));
            }
        }
        let mut pairs = Vec::new();
        let mut lone = Vec::new();
        for sides in by_name.into_values() {
            match sides {
                [Some((place, file)), Some((answer, _))] => {
                    pairs.push(Pair { place, file, answer: &answer.path })
                }
                _ => lone.extend(sides.into_iter().flatten()),
            }
        }
        lone.sort_by(|(a, _), (b, _)| natord::compare(&a.path, &b.path));
        if let [(place, file), rest @ ..] = &lone[..] {
            let is_input = file.side == Side::Input;
            let message = if is_input { msg!("bare-no-answer") } else { msg!("bare-no-input") };
            let mut error = package.error(&place.path, message);
            if !rest.is_empty() {
                let names = listed(rest.iter().map(|(place, _)| place.path.clone()));
                error = error.note(msg!("bare-also-unpaired", names));
            }
            return Err(error);
        }
        pairs.sort_by(|a, b| {
            natord::compare(&a.place.group, &b.place.group)
                .then_with(|| by_number(&a.file.id, &b.file.id))
        });
        Ok(pairs)
    }
}

/// `natord` alone would put `09` after `010`, and `1` after `02`.
fn by_number(a: &str, b: &str) -> std::cmp::Ordering {
    natord::compare(a.trim_start_matches('0'), b.trim_start_matches('0'))
}

pub fn listed(mut names: impl Iterator<Item = String>) -> String {
    let first: Vec<_> = names.by_ref().take(MAX_LISTED).collect();
    first.join(", ") + if names.next().is_some() { ", …" } else { "" }
}
