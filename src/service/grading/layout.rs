//! Reads from a file's path whose it is and which problem it is for, in whichever layout it came.

use std::collections::HashSet;
use std::path::Path;

use agon_judge::Languages;

use super::class::{Item, Kind};
use super::file_names::{Moodle, ProblemNames, eclass_student, stem, without_txt, without_version};

/// Whose a file is, as the class's files say it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Label {
    pub name: String,
    /// On Moodle: the download's folder, and the student's number in it.
    pub number: Option<(String, String)>,
}

#[derive(Default)]
pub struct Reading<'a> {
    pub student: Option<Label>,
    pub problem: Option<usize>,
    /// The file's own name, as its student meant it.
    pub name: &'a str,
}

pub struct Layout<'a> {
    languages: &'a Languages,
    problems: &'a ProblemNames,
    /// What every file is for, if the coach said so.
    only_problem: Option<usize>,
    /// The folders that wrap the whole class, as zipping a folder adds one.
    top: String,
    /// In `A - B.py`, whether the student is `A`. On Google Classroom it may be either.
    names_come_first: bool,
}

impl Label {
    fn of(name: &str) -> Self {
        Self { name: name.to_owned(), number: None }
    }
}

impl<'a> Layout<'a> {
    pub fn of(
        items: &[Item],
        languages: &'a Languages,
        problems: &'a ProblemNames,
        only_problem: Option<usize>,
    ) -> Self {
        let sides: Vec<_> =
            items.iter().filter_map(|item| stem(item.name()).split_once(" - ")).collect();
        let firsts: HashSet<_> = sides.iter().map(|(first, _)| without_version(first)).collect();
        let seconds: HashSet<_> = sides.iter().map(|(_, second)| without_version(second)).collect();
        let names_come_first = firsts.len() >= seconds.len();
        let mut layout =
            Self { languages, problems, only_problem, top: String::new(), names_come_first };
        while let Some(wrapper) = layout.wrapper(items) {
            layout.top = format!("{}{wrapper}/", layout.top);
        }
        layout
    }

    /// A lone folder is a wrapper, unless it holds more solutions of its own than others' names.
    fn wrapper<'i>(&self, items: &'i [Item]) -> Option<&'i str> {
        let own = items.iter().filter(|item| !matches!(item.kind, Kind::Litter | Kind::Foreign(_)));
        let inside = own.filter_map(|item| {
            let path = item.path.strip_prefix(&self.top)?;
            let is_file = !matches!(item.kind, Kind::Folder);
            path.split_once('/')
                .or((!is_file).then_some((path, "")))
                .map(|(folder, rest)| (folder, rest, is_file))
        });
        let inside: Vec<_> = inside.collect();
        let (only, ..) = *inside.first()?;
        if inside.iter().any(|(folder, ..)| *folder != only)
            || Moodle::read(only).is_some()
            || eclass_student(only).is_some()
        {
            return None;
        }
        let files = inside.iter().filter(|(.., is_file)| *is_file).map(|(_, rest, _)| *rest);
        let (mut its_own, mut others) = (0, 0);
        for parts in files.map(|rest| rest.split('/').collect::<Vec<_>>()) {
            // The last such name, as a student may share theirs with a problem.
            match parts.iter().rposition(|part| self.is_only_a_problem(part)) {
                Some(0) => its_own += 1,
                Some(_) => others += 1,
                None if self.read_parts(&parts, "", true).student.is_some()
                    && self.is_source(parts[parts.len() - 1]) =>
                {
                    others += 1
                }
                None => {}
            }
        }
        (others > its_own).then_some(only)
    }

    pub fn read<'i>(&self, item: &'i Item) -> Reading<'i> {
        let Some(path) = item.path.strip_prefix(&self.top) else { return Reading::default() };
        let parts: Vec<_> = path.split('/').collect();
        let is_file = !matches!(item.kind, Kind::Folder | Kind::UnreadableFolder(_));
        self.read_parts(&parts, &self.top, is_file)
    }

    fn read_parts<'p>(&self, parts: &[&'p str], top: &str, is_file: bool) -> Reading<'p> {
        let mut parts = parts.to_vec();
        let last = parts.len() - 1;
        let mut student = None;
        // The student's folder or file says nothing of the problem, whatever its name.
        let mut own_at = None;
        if let Some((at, found)) =
            parts.iter().enumerate().find_map(|(at, part)| Some((at, Moodle::read(part)?)))
        {
            student = Some(Label {
                name: found.student.to_owned(),
                number: Some((parts[..at].join("/"), found.number.to_owned())),
            });
            parts[at] = found.file;
        } else {
            // A folder for each problem may hold the students.
            let is_sorted_by_problem = last > 0
                && self.is_only_a_problem(parts[0])
                && (last > 1 || !self.is_only_a_problem(parts[last]));
            let at = usize::from(
                is_sorted_by_problem && !(last == 1 && !self.is_source(parts[1]) && is_file),
            );
            let is_folder = at < last || !is_file;
            let name = if is_folder { without_zip(parts[at]) } else { stem(self.meant(parts[at])) };
            if let Some(name) = eclass_student(name) {
                (student, own_at) = (Some(Label::of(&name)), Some(at));
            } else if is_folder && name == parts[at] {
                let is_for_problem = last == 0 && self.is_only_a_problem(name);
                (student, own_at) = ((!is_for_problem).then(|| Label::of(name)), Some(at));
            } else if is_folder || self.is_source(parts[at]) || name.contains(" - ") {
                student = self.student_in(name, is_folder || at > 0).map(|name| Label::of(&name));
            }
        }
        let name = self.meant(parts[last]);
        let telling = parts
            .iter()
            .enumerate()
            .rev()
            .filter(|(at, _)| Some(*at) != own_at)
            .map(|(_, part)| *part);
        let mut telling =
            telling.map(|part| if part.contains('.') { stem(self.meant(part)) } else { part });
        let of_top = || {
            top.rsplit('/')
                .find(|part| self.is_only_a_problem(part))
                .and_then(|part| self.problems.mentioned_in(without_zip(part)))
        };
        let mentioned = telling.find_map(|part| self.problems.mentioned_in(part)).or_else(of_top);
        Reading {
            student,
            problem: self.only_problem.or(mentioned.map(|found| found.problem)),
            name,
        }
    }

    /// From the name of a file or a zip that lies in no student's folder.
    fn student_in(&self, stem: &str, is_someones: bool) -> Option<String> {
        let mention = self.problems.mentioned_in(stem);
        let mention =
            mention.filter(|found| self.only_problem.is_none_or(|only| only == found.problem));
        let name = match (stem.split_once(" - "), mention) {
            (_, Some(found)) if found.rest.is_empty() => {
                self.only_problem.map(|_| stem.to_owned())?
            }
            (Some((first, second)), Some(_)) => {
                without_version(if self.problems.mentioned_in(first).is_some() {
                    second
                } else {
                    first
                })
                .to_owned()
            }
            (Some((first, second)), None) => {
                without_version(if self.names_come_first { first } else { second }).to_owned()
            }
            (None, Some(_)) => {
                self.problems.mentioned_in(without_version(stem)).map(|found| found.rest)?
            }
            (None, None) if is_someones || self.only_problem.is_some() => {
                without_version(stem).to_owned()
            }
            (None, None) => stem.to_owned(),
        };
        Some(name).filter(|name| !name.is_empty())
    }

    fn is_only_a_problem(&self, name: &str) -> bool {
        let stem = stem(self.meant(name));
        self.problems.mentioned_in(stem).is_some_and(|found| found.rest.is_empty())
    }

    pub fn is_source(&self, name: &str) -> bool {
        self.languages.for_file(Path::new(self.meant(name)), None).is_ok()
    }

    fn meant<'n>(&self, name: &'n str) -> &'n str {
        without_txt(name, |inner| self.languages.for_file(Path::new(inner), None).is_ok())
    }
}

fn without_zip(name: &str) -> &str {
    let inner = name.rsplit_once('.').filter(|(_, ending)| ending.eq_ignore_ascii_case("zip"));
    inner.map_or(name, |(inner, _)| inner)
}
