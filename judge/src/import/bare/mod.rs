//! A folder of nothing but tests, under any of the usual namings.

mod names;

use std::collections::BTreeMap;

use self::names::{FolderKind, Naming, Side, TestFile};
use super::draft::{Draft, Subtask, Test};
use super::package::Package;
use super::tree::joined;
use super::{Context, Format};
use crate::message::msg;
use crate::problem::Scoring;
use crate::problem::calls::{extension, may_be_program, stem};
use crate::{Locale, Result};

pub const FORMAT: Format = Format { name: "tests", recognises, is_last_resort: true, read };

/// As in `data/secret/subtask1/input/`.
const MAX_DEPTH: usize = 4;
const MAX_LISTED: usize = 12;
const JUDGING_PROGRAMS: [&str; 7] =
    ["checker", "check", "chk", "interactor", "manager", "grader", "spj"];

/// What a file's folders say about it.
#[derive(Clone, Default)]
struct Place {
    path: String,
    side: Option<Side>,
    /// Its path without the folders that part inputs from answers.
    home: String,
    is_sample: bool,
    subtask: Option<String>,
}

#[derive(Default)]
struct Survey {
    tests: Vec<(Place, TestFile)>,
    others: Vec<String>,
    /// Those with names that say nothing.
    folders: Vec<String>,
}

struct Pair<'s> {
    place: &'s Place,
    file: &'s TestFile,
    answer: &'s str,
}

/// A folder that only holds other folders of tests is a contest, and is not recognised.
fn recognises(package: &Package) -> bool {
    let Ok(survey) = Survey::of(package) else { return false };
    let has_own = survey.tests.iter().any(|(place, _)| !place.path.contains('/'));
    survey.has_tests() && (has_own || survey.folder_with_tests(package).is_none())
}

fn read(package: &Package, _: &Context) -> Result<Draft> {
    let survey = Survey::of(package)?;
    if let Some(folder) = survey.folder_with_tests(package) {
        return Err(package.error(folder, msg!("bare-more-tests")));
    }
    let (naming, task) = survey.naming(package)?;
    let mut draft = Draft::default();
    if !task.is_empty() {
        draft.title.0 = vec![(Locale::En, task.to_owned())];
    }
    if naming == Naming::Greek {
        let (input, output) = (format!("{task}.in"), format!("{task}.out"));
        draft.notes.push(msg!("bare-named-files", input = input, output = output));
        (draft.input_file, draft.output_file, draft.standard_streams) =
            (Some(input), Some(output), true);
    }
    let mut groups = Vec::new();
    for Pair { place, file, answer } in survey.pairs(package)? {
        let number = names::subtask(naming, &file.id);
        let mut test =
            Test::new(&*file.id, package.file(&place.path)?, Some(package.file(answer)?));
        test.is_sample = place.is_sample
            || names::is_sample(&file.id)
            || file.naming != naming
            || (number == Some(0) && naming == Naming::Plain && place.subtask.is_none());
        if !test.is_sample {
            groups.push((
                draft.tests.len(),
                place.subtask.clone().or(number.map(|number| number.to_string())),
            ));
        }
        draft.tests.push(test);
    }
    score(&mut draft, naming, groups);
    take_others(package, &survey, &mut draft)?;
    Ok(draft)
}

impl Survey {
    fn of(package: &Package) -> Result<Self> {
        let (mut survey, mut ahead) = (Self::default(), vec![(Place::default(), 0)]);
        while let Some((folder, depth)) = ahead.pop() {
            for entry in package.list(&folder.path)? {
                let mut place = Place { path: joined(&folder.path, &entry.name), ..folder.clone() };
                if !entry.is_folder {
                    let is_compiled =
                        entry.name == "a.out" && !package.has_file(&joined(&folder.path, "a.in"));
                    match names::file(&entry.name, place.side)
                        .filter(|_| !is_compiled || place.side.is_some())
                    {
                        Some(file) => survey.tests.push((place, file)),
                        None => survey.others.push(place.path),
                    }
                    continue;
                }
                // Links to folders could make a small tree endless.
                let is_link = package.resolve(&place.path)?.0
                    != joined(&package.resolve(&folder.path)?.0, &entry.name);
                let Some(kind) =
                    names::folder(&entry.name).filter(|_| depth < MAX_DEPTH && !is_link)
                else {
                    survey.folders.push(place.path);
                    continue;
                };
                match kind {
                    FolderKind::Side(side) => place.side = Some(side),
                    _ => place.home = joined(&place.home, &entry.name),
                }
                place.is_sample |= kind == FolderKind::Samples;
                place.subtask =
                    (kind == FolderKind::Subtask).then_some(entry.name).or(place.subtask);
                ahead.push((place, depth + 1));
            }
        }
        Ok(survey)
    }

    /// A lone `Makefile.in` is no test.
    fn has_tests(&self) -> bool {
        let has = |side| self.tests.iter().any(|(_, file)| file.side == side);
        let is_numbered =
            |(_, file): &(Place, TestFile)| file.id.contains(|c: char| c.is_ascii_digit());
        self.tests.iter().any(is_numbered) || (has(Side::Input) && has(Side::Answer))
    }

    fn folder_with_tests(&self, package: &Package) -> Option<&String> {
        let has_tests =
            |folder: &&String| Self::of(&package.join(folder)).is_ok_and(|inner| inner.has_tests());
        self.folders.iter().find(has_tests)
    }

    /// The one naming and task. Beside `task.in1`, `task.in` is the statement's example.
    fn naming(&self, package: &Package) -> Result<(Naming, &str)> {
        let rank = |file: &TestFile| (file.naming, file.task.contains(char::is_uppercase));
        let Some((first, leader)) = self.tests.iter().min_by_key(|(_, file)| rank(file)) else {
            return Err(package.error("", msg!("import-nothing-found")));
        };
        let fits = |(place, file): &&(Place, TestFile)| match file.naming == leader.naming {
            true => file.task.eq_ignore_ascii_case(&leader.task),
            false => file.id.eq_ignore_ascii_case(&leader.task) || place.is_sample,
        };
        match self.tests.iter().find(|test| !fits(test)) {
            Some((other, _)) => {
                Err(package.error(&other.path, msg!("bare-two-tasks", other = first.path)))
            }
            None => Ok((leader.naming, &leader.task)),
        }
    }

    /// In natural order.
    fn pairs(&self, package: &Package) -> Result<Vec<Pair<'_>>> {
        let mut by_name = BTreeMap::<_, [Option<&(Place, TestFile)>; 2]>::new();
        for test @ (place, file) in &self.tests {
            let sides = by_name.entry((&place.home, file.id.to_lowercase())).or_default();
            if let Some((other, _)) = sides[file.side as usize].replace(test) {
                return Err(package.error(&place.path, msg!("bare-twice", other = other.path)));
            }
        }
        let (mut pairs, mut lone) = (Vec::new(), Vec::new());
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
            let message = if file.side == Side::Input {
                msg!("bare-no-answer")
            } else {
                msg!("bare-no-input")
            };
            let (error, rest) = (
                package.error(&place.path, message),
                listed(rest.iter().map(|(place, _)| place.path.clone())),
            );
            return Err(if rest.is_empty() {
                error
            } else {
                error.note(msg!("bare-also-unpaired", names = rest))
            });
        }
        pairs.sort_by(|a, b| {
            natord::compare(&a.place.home, &b.place.home)
                .then_with(|| by_number(&a.file.id, &b.file.id))
        });
        Ok(pairs)
    }
}

/// `natord` alone would put `09` after `010`, and `1` after `02`.
fn by_number(a: &str, b: &str) -> std::cmp::Ordering {
    natord::compare(a.trim_start_matches('0'), b.trim_start_matches('0'))
}

/// No folder says what its tests are worth, so the report says what is assumed.
fn score(draft: &mut Draft, naming: Naming, groups: Vec<(usize, Option<String>)>) {
    let mut subtasks: Vec<Subtask> = Vec::new();
    for (test, name) in groups.iter().filter_map(|(test, name)| Some((*test, name.as_ref()?))) {
        match subtasks.iter_mut().find(|subtask| subtask.name == *name) {
            Some(subtask) => subtask.tests.push(test),
            None => subtasks.push(Subtask {
                name: name.clone(),
                tests: vec![test],
                ..Subtask::default()
            }),
        }
    }
    let count = subtasks.len();
    let outsider = groups.iter().find(|(_, name)| name.is_none()).filter(|_| count > 0);
    draft.notes.extend(
        outsider.map(|(test, _)| msg!("bare-subtasks-unclear", name = draft.tests[*test].name)),
    );
    let is_one_test_each = naming == Naming::Coci && count == groups.len();
    if count > 1 && outsider.is_none() && !is_one_test_each {
        // In whole points where they go round, and the later subtasks get what is left over.
        let unit = if count <= 100 { 1 } else { 100 };
        for (position, subtask) in subtasks.iter_mut().enumerate() {
            subtask.points = ((100 * unit + position) / count) as f64 / unit as f64;
        }
        draft.subtasks = subtasks;
        draft.notes.push(msg!("bare-equal-subtasks", count = count));
    } else if naming == Naming::Plain {
        draft.notes.push(msg!("bare-all-or-nothing"));
    } else {
        draft.scoring = Scoring::Sum;
        draft.notes.push(msg!("bare-equal-tests"));
    }
}

fn take_others(package: &Package, survey: &Survey, draft: &mut Draft) -> Result<()> {
    let mut left_out: Vec<_> = survey.folders.iter().map(|folder| format!("{folder}/")).collect();
    for path in &survey.others {
        if JUDGING_PROGRAMS.contains(&stem(path).to_lowercase().as_str())
            && (may_be_program(path) || extension(path).is_empty())
        {
            return Err(package.error(path, msg!("bare-judging-program")));
        } else if path.eq_ignore_ascii_case("statement.md") {
            draft.add_document("statement", None, &package.read_text(path)?);
        } else if extension(path) == "pdf" {
            draft.attach(path, package.file(path)?);
        } else {
            left_out.push(path.clone());
        }
    }
    draft.notes.push(msg!("bare-compared-by-tokens"));
    draft.notes.extend(
        (!left_out.is_empty()).then(|| msg!("bare-left-out", names = listed(left_out.into_iter()))),
    );
    Ok(())
}

fn listed(mut names: impl Iterator<Item = String>) -> String {
    let first: Vec<_> = names.by_ref().take(MAX_LISTED).collect();
    first.join(", ") + if names.next().is_some() { ", …" } else { "" }
}
