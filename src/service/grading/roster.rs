//! Works out whose each file is and which problem it solves. Every other file gets a note.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;

use agon_judge::{Error, Folder, Languages, Message, Problem, Result};

use super::attempt::{Attempt, Files, extension, is_output};
use super::class::{Class, Item, Kind};
use super::note::{Note, NoteKind};
use crate::messages::msg;
use crate::service::context::Context;

#[derive(Default)]
pub struct Roster {
    pub students: Vec<String>,
    /// By position in the library, so in course order.
    pub problems: BTreeMap<usize, (String, Result<Problem>)>,
    pub attempts: Vec<Attempt>,
    /// A student, and the problem (or all of them) for which they have a file that cannot be used.
    pub doubts: HashSet<(usize, Option<usize>)>,
    pub notes: Vec<Note>,
}

struct Sorter<'a> {
    context: &'a Context,
    languages: &'a Languages,
    folders: Vec<Folder>,
    ids: Vec<String>,
    students: HashMap<&'a str, usize>,
    /// The attempt that gathers each folder of outputs.
    output_folders: HashMap<String, usize>,
    roster: Roster,
}

impl Roster {
    pub fn new(context: &Context, languages: &Languages, class: &Class) -> Result<Self> {
        // The courses decide the order of the problems.
        context.app.library.check_courses()?;
        let folders = context.app.library.folders()?;
        let mut sorter = Sorter {
            context,
            languages,
            ids: folders.iter().map(Folder::name).collect(),
            folders,
            students: HashMap::new(),
            output_folders: HashMap::new(),
            roster: Self::default(),
        };
        if class.repeats_names {
            sorter.note(".", NoteKind::Duplicate, msg!("grade-zip-repeats"));
        }
        let top = sorter.top(&class.items);
        class.items.iter().enumerate().for_each(|(index, item)| sorter.sort(index, item, &top));
        let mut roster = sorter.roster;
        let attempted: HashSet<_> = roster.attempts.iter().map(|attempt| attempt.problem).collect();
        roster.problems.retain(|problem, _| attempted.contains(problem));
        roster.notes.sort();
        Ok(roster)
    }
}

impl<'a> Sorter<'a> {
    /// The folders that wrap the students', as zipping a folder adds one. A lone folder is a wrapper
    /// if more solutions lie below it than in it; otherwise it is a class of one.
    fn top(&self, items: &[Item]) -> String {
        let mut top = String::new();
        loop {
            let inside = || {
                let own =
                    items.iter().filter(|i| !matches!(i.kind, Kind::Litter | Kind::Foreign(_)));
                own.filter_map(|item| {
                    let path = item.path.strip_prefix(&top)?;
                    let is_file = !matches!(item.kind, Kind::Folder);
                    let (folder, rest) =
                        path.split_once('/').or((!is_file).then_some((path, "")))?;
                    Some((folder, rest, is_file))
                })
            };
            let Some((only, ..)) = inside().next() else { return top };
            let is_problem = |name: &&str| self.problem_named(stem(name)).is_some();
            let nesting = inside().filter(|(.., is_file)| *is_file).filter_map(|(_, rest, _)| {
                // The last such name, as a student may share theirs with a problem.
                let names: Vec<_> = rest.split('/').collect();
                names.iter().rposition(is_problem)
            });
            let (within, below): (Vec<_>, Vec<_>) = nesting.partition(|&depth| depth == 0);
            if inside().any(|(folder, ..)| folder != only) || below.len() <= within.len() {
                return top;
            }
            top = format!("{top}{only}/");
        }
    }

    fn sort(&mut self, index: usize, item: &'a Item, top: &str) {
        let path = &item.path;
        let parts: Vec<_> = path.strip_prefix(top).into_iter().flat_map(|p| p.split('/')).collect();
        match (&item.kind, &parts[..]) {
            (Kind::Litter, _) => self.note(path, NoteKind::Litter, msg!("grade-litter")),
            (Kind::Foreign(why), _) => self.note(path, NoteKind::Unmatched, why.clone()),
            (Kind::Folder, []) => {}
            (Kind::Folder, [student, ..]) => drop(self.student(student)),
            (Kind::UnreadableFolder(why), [student, rest @ ..]) => {
                let student = self.student(student);
                let problem = rest.first().and_then(|name| self.problem_named(name));
                if rest.is_empty() || problem.is_some() {
                    self.roster.doubts.insert((student, problem));
                }
                self.note(path, NoteKind::Unreadable, why.clone());
            }
            (Kind::UnreadableFile(why) | Kind::UnreadableFolder(why), _) => {
                self.doubt(&parts);
                self.note(path, NoteKind::Unreadable, why.clone());
            }
            (_, [] | [_]) => self.note(path, NoteKind::Unmatched, msg!("grade-no-student")),
            (_, [student, rest @ ..]) => {
                let student = self.student(student);
                let sorted = match rest {
                    [name] => self.file(student, index, path, name),
                    _ => self.nested(student, index, path, rest),
                };
                if let Err(why) = sorted {
                    self.doubt(&parts);
                    let message = why.text(self.context.locale);
                    self.roster.notes.push(Note::new(path, NoteKind::Unmatched, message));
                }
            }
        }
    }

    fn file(&mut self, student: usize, index: usize, path: &str, name: &str) -> Result<()> {
        let language = self.languages.for_file(Path::new(name), None);
        let Some(problem) = self.problem_named(stem(name)) else {
            let unknown = Error::user(msg!("grade-no-problem"));
            return Err(match language {
                Ok(_) => unknown.suggest(stem(name), &self.ids),
                Err(_) => Error::user(msg!("grade-no-language")),
            });
        };
        let files = match (self.is_output_only(problem), language) {
            (true, _) if extension(name) == "zip" => Files::ZippedOutputs(index),
            (true, _) => return Err(Error::user(msg!("grade-outputs-wanted"))),
            (false, Ok(language)) => Files::Source(language.clone(), index),
            (false, Err(_)) => return Err(Error::user(msg!("grade-no-language"))),
        };
        self.roster.attempts.push(Attempt { student, problem, path: path.to_owned(), files });
        Ok(())
    }

    /// Only the outputs of an output-only task belong in a sub-folder.
    fn nested(&mut self, student: usize, index: usize, path: &str, rest: &[&str]) -> Result<()> {
        let problem = self.problem_named(rest[0]).filter(|&problem| self.is_output_only(problem));
        let (Some(problem), [_, name]) = (problem, rest) else {
            return Err(Error::user(msg!("grade-too-deep")));
        };
        if !is_output(name) {
            return Err(Error::user(msg!("grade-outputs-wanted")));
        }
        let folder = &path[..path.len() - name.len()];
        let attempts = &mut self.roster.attempts;
        let position = *self.output_folders.entry(folder.to_owned()).or_insert_with(|| {
            let files = Files::Outputs(Vec::new());
            attempts.push(Attempt { student, problem, path: folder.to_owned(), files });
            attempts.len() - 1
        });
        if let Files::Outputs(files) = &mut attempts[position].files {
            files.push(index);
        }
        Ok(())
    }

    /// A file such as `sum.pas` or `week1/sum.c` is an attempt, though it cannot be judged.
    fn doubt(&mut self, parts: &[&'a str]) {
        let [student, rest @ ..] = parts else { return };
        let named = |name: &&str| self.problem_named(name.split('.').next()?);
        if let Some(problem) = rest.iter().rev().find_map(named) {
            let student = self.student(student);
            self.roster.doubts.insert((student, Some(problem)));
        }
    }

    fn student(&mut self, name: &'a str) -> usize {
        *self.students.entry(name).or_insert_with(|| {
            self.roster.students.push(name.to_owned());
            self.roster.students.len() - 1
        })
    }

    fn problem_named(&self, name: &str) -> Option<usize> {
        let lower = name.trim().to_lowercase();
        let exact = self.ids.iter().position(|id| id == name);
        exact.or_else(|| self.ids.iter().position(|id| id.to_lowercase() == lower))
    }

    /// Loads the problem, the first time.
    fn is_output_only(&mut self, problem: usize) -> bool {
        let load = || (self.ids[problem].clone(), Problem::load(self.folders[problem].clone()));
        let (_, loaded) = self.roster.problems.entry(problem).or_insert_with(load);
        loaded.as_ref().is_ok_and(|problem| problem.rules.output_only)
    }

    fn note(&mut self, path: &str, kind: NoteKind, why: Message) {
        self.roster.notes.push(Note::new(path, kind, why.text(self.context.locale)));
    }
}

fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}
