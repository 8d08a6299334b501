//! Makes attempts of the class's files. Every other file gets a note, and is held against no one.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;

use agon_judge::{Error, Folder, Languages, Message, Problem, Result};

use super::attempt::{Attempt, Files, is_output};
use super::class::{Class, Item, Kind};
use super::file_names::{ProblemNames, stem};
use super::layout::{Layout, Reading};
use super::note::{Note, NoteKind};
use super::students::Students;
use crate::messages::msg;
use crate::service::context::Context;
use crate::service::roster::Roster;

/// What the coach says of the class, beyond its files.
#[derive(Default)]
pub struct Assignment {
    /// What every source is for.
    pub problem: Option<Problem>,
    pub roster: Option<Roster>,
}

#[derive(Default)]
pub struct Sorted {
    pub students: Vec<String>,
    /// By position in the library, so in course order.
    pub problems: BTreeMap<usize, (String, Result<Problem>)>,
    pub attempts: Vec<Attempt>,
    /// A student, and the problem (or all of them) for which they have a file that cannot be used.
    pub doubts: HashSet<(usize, Option<usize>)>,
    /// Each student's files that are no attempt.
    pub unused: HashMap<usize, Vec<String>>,
    /// The students with such a file that may be a solution, as notes or a picture are not.
    pub with_unused_solution: HashSet<usize>,
    pub notes: Vec<Note>,
}

struct Sorter<'a> {
    context: &'a Context,
    languages: &'a Languages,
    folders: Vec<Folder>,
    ids: &'a [String],
    /// The attempt that gathers each folder of outputs.
    output_folders: HashMap<(usize, String), usize>,
    sorted: Sorted,
}

impl Sorted {
    pub fn new(
        context: &Context,
        languages: &Languages,
        class: &Class,
        assignment: Assignment,
    ) -> Result<Self> {
        // The courses decide the order of the problems.
        context.app.library.check_courses()?;
        let mut sorted = Self::default();
        let (folders, only_problem) = match assignment.problem {
            Some(problem) => {
                let folders = vec![problem.folder.clone()];
                sorted.problems.insert(0, (problem.id.clone(), Ok(problem)));
                (folders, Some(0))
            }
            None => (context.app.library.folders()?, None),
        };
        let ids: Vec<_> = folders.iter().map(Folder::name).collect();
        let names = ProblemNames::new(&ids);
        let layout = Layout::of(&class.items, languages, &names, only_problem);
        let read = |item| match item {
            &Item { kind: Kind::Litter | Kind::Foreign(_), .. } => Reading::default(),
            item => layout.read(item),
        };
        let readings: Vec<_> = class.items.iter().map(read).collect();
        let labels: Vec<_> =
            readings.iter().filter_map(|reading| reading.student.as_ref()).collect();
        let students = Students::new(&labels, assignment.roster.as_ref());
        let mut sorter = Sorter {
            context,
            languages,
            folders,
            ids: &ids,
            output_folders: HashMap::new(),
            sorted,
        };
        if class.repeats_names {
            sorter.note(".", NoteKind::Duplicate, msg!("grade-zip-repeats"));
        }
        let mut has_strays = false;
        for (index, (item, reading)) in class.items.iter().zip(&readings).enumerate() {
            let student = reading.student.as_ref().map(|label| students.rows[label]);
            let is_work = sorter.sort(index, item, student, reading);
            let is_listed = student.is_some_and(|student| student < students.listed);
            has_strays |= is_work && !is_listed;
            if is_work && student.is_some() && !is_listed && assignment.roster.is_some() {
                sorter.note(&item.path, NoteKind::NotOnRoster, msg!("grade-not-on-roster"));
            }
        }
        let mut sorted = sorter.sorted;
        // A file whose owner is not known may be that of anyone on the roster.
        sorted
            .doubts
            .extend((0..students.listed).filter(|_| has_strays).map(|student| (student, None)));
        sorted.students = students.names;
        let attempted: HashSet<_> = sorted.attempts.iter().map(|attempt| attempt.problem).collect();
        sorted.problems.retain(|problem, _| attempted.contains(problem));
        sorted.notes.sort();
        Ok(sorted)
    }
}

impl Sorter<'_> {
    /// Says whether the item may be somebody's work.
    fn sort(
        &mut self,
        index: usize,
        item: &Item,
        student: Option<usize>,
        reading: &Reading,
    ) -> bool {
        let path = &item.path;
        let locale = self.context.locale;
        let (kind, why) = match (&item.kind, student) {
            (Kind::Folder, _) => return false,
            (Kind::Litter, _) => (NoteKind::Litter, msg!("grade-litter").text(locale)),
            (Kind::Foreign(why), _) => (NoteKind::Unmatched, why.text(locale)),
            (Kind::UnreadableFile(why) | Kind::UnreadableFolder(why), _) => {
                (NoteKind::Unreadable, why.text(locale))
            }
            (_, None) => (NoteKind::Unmatched, msg!("grade-no-student").text(locale)),
            (_, Some(student)) => match self.attempt(index, path, student, reading) {
                Ok(()) => return true,
                Err(why) => (NoteKind::Unmatched, why.text(locale)),
            },
        };
        self.sorted.notes.push(Note::new(path, kind, why));
        let is_source = self.languages.for_file(Path::new(reading.name), None).is_ok();
        if let Some(student) = student {
            if is_source || reading.problem.is_some() || kind == NoteKind::Unreadable {
                self.sorted.with_unused_solution.insert(student);
            }
            self.sorted.doubts.insert((student, reading.problem));
            self.sorted.unused.entry(student).or_default().push(path.clone());
        }
        student.is_some() || is_source
    }

    fn attempt(
        &mut self,
        index: usize,
        path: &str,
        student: usize,
        reading: &Reading,
    ) -> Result<()> {
        let language = self.languages.for_file(Path::new(reading.name), None);
        let files = match (reading.problem, language) {
            (Some(problem), _) if self.is_output_only(problem) => {
                return self.add_output(index, path, student, problem);
            }
            (_, Err(_)) => return Err(Error::user(msg!("grade-no-language"))),
            (None, Ok(_)) => {
                return Err(
                    Error::user(msg!("grade-no-problem")).suggest(stem(reading.name), self.ids)
                );
            }
            (Some(problem), Ok(language)) => {
                (problem, Files::Source(language.clone(), index, reading.name.to_owned()))
            }
        };
        let (problem, files) = files;
        self.sorted.attempts.push(Attempt { student, problem, path: path.to_owned(), files });
        Ok(())
    }

    fn add_output(
        &mut self,
        index: usize,
        path: &str,
        student: usize,
        problem: usize,
    ) -> Result<()> {
        if !is_output(path) {
            return Err(Error::user(msg!("grade-outputs-wanted")));
        }
        // All that a zip holds is one attempt.
        let end = path.to_ascii_lowercase().rfind(".zip/").filter(|end| {
            !path[end + 5..].contains("_assignsubmission_") && path[..*end].contains('/')
        });
        let folder =
            &path[..end.map_or(path.rfind('/').map_or(0, |end| end + 1), |end| end + ".zip".len())];
        let attempts = &mut self.sorted.attempts;
        let position = *self
            .output_folders
            .entry((student, format!("{problem}/{folder}")))
            .or_insert_with(|| {
                attempts.push(Attempt {
                    student,
                    problem,
                    path: folder.to_owned(),
                    files: Files::Outputs(Vec::new()),
                });
                attempts.len() - 1
            });
        if let Files::Outputs(files) = &mut attempts[position].files {
            files.push(index);
        }
        Ok(())
    }

    /// Loads the problem, the first time.
    fn is_output_only(&mut self, problem: usize) -> bool {
        let load = || (self.ids[problem].clone(), Problem::load(self.folders[problem].clone()));
        let (_, loaded) = self.sorted.problems.entry(problem).or_insert_with(load);
        loaded.as_ref().is_ok_and(|problem| problem.rules.output_only)
    }

    fn note(&mut self, path: &str, kind: NoteKind, why: Message) {
        self.sorted.notes.push(Note::new(path, kind, why.text(self.context.locale)));
    }
}
