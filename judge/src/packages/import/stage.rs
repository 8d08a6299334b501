//! Writes one draft as a native folder, and loads that as a check.

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::time::Duration;

use agon_sandbox::ByteSize;

use super::draft::{Draft, Solution, Test, TimeLimit};
use super::importer::Importer;
use super::layout::Layout;
use super::package::Package;
use super::{manifest, python, reference, timing};
use crate::engine::sources;
use crate::load::grammar::GrammarFile;
use crate::load::solutions::{self, EXPECTED};
use crate::model::checktestdata::is_grammar;
use crate::model::limits::{DEFAULT_OUTPUT_LIMIT, MAX_TEST_SIZE};
use crate::model::units::format_duration;
use crate::model::{Error, Folder, Locale, Message, Problem, Result, msg};
use crate::packages::paths::joined;

const MAX_PROGRAMS: usize = 1000;
pub const ASSUMED_TIME: Duration = Duration::from_secs(1);
pub const ASSUMED_MEMORY: ByteSize = ByteSize::mib(256);

impl Importer<'_> {
    /// Adds its own notes to the draft's.
    pub(super) fn stage(
        &self,
        package: &Package,
        draft: &mut Draft,
        folder: &Path,
    ) -> Result<Problem> {
        if draft.title.get(Locale::En).trim().is_empty() {
            draft.title.0 = vec![(Locale::En, package.name())];
        }
        for program in [&draft.checker, &draft.interactor, &draft.scorer].into_iter().flatten() {
            self.tool(program)?;
        }
        if draft.solutions.len() + draft.validators.len() > MAX_PROGRAMS {
            return Err(package.error("", msg!("import-too-many-programs", limit = MAX_PROGRAMS)));
        }
        refuse_lfs_pointers(draft)?;
        self.answer_open_tests(draft)?;
        self.leave_out_unbuildable(draft)?;
        copy_scored_samples(draft);
        draft.output_limit = draft.output_limit.or_else(|| room_for_answers(draft));
        let memory = draft.memory_limit.unwrap_or(ASSUMED_MEMORY);
        let load = |draft: &Draft, layout: &Layout, time| {
            let manifest = manifest::problem(draft, layout, time, memory);
            fs::write(folder.join("problem.toml"), manifest)
                .map_err(|error| self.unwritable(error))?;
            self.load(package, folder)
        };
        let layout = loop {
            let layout = self.write_files(draft, folder)?;
            if !self.drop_broken_reference(&load(draft, &layout, ASSUMED_TIME)?, draft, &layout)? {
                break layout;
            }
            fs::remove_dir_all(folder).map_err(|error| self.unwritable(error))?;
        };
        let (time, notes) = match draft.time_limit {
            TimeLimit::Given(time) => (time, Vec::new()),
            TimeLimit::Unknown => {
                let limit = format_duration(ASSUMED_TIME);
                (ASSUMED_TIME, vec![msg!("import-time-assumed", limit)])
            }
            TimeLimit::Inferred { factor, step } => {
                let problem = load(draft, &layout, timing::TIMING_LIMIT)?;
                let timed =
                    self.context.retry_if_cache_damaged(|| self.slowest(&problem, draft, &layout));
                let timed = timed
                    .map_err(|error| error.moved(folder, &package.path_of("")).owned_by_user())?;
                let slowest =
                    timed.ok_or_else(|| package.error("", msg!("import-time-unknown")))?;
                timing::inferred(slowest, factor, step)
            }
        };
        let problem = load(draft, &layout, time)?;
        draft.notes.extend(notes);
        if draft.memory_limit.is_none() {
            draft.notes.push(msg!("import-memory-assumed", limit = memory));
        }
        Ok(problem)
    }

    /// All but `problem.toml`.
    fn write_files(&self, draft: &Draft, folder: &Path) -> Result<Layout> {
        let layout = Layout::of(draft);
        self.write(folder, &layout.files)?;
        let expected = manifest::expected(draft, &layout);
        fs::create_dir_all(folder).map_err(|error| self.unwritable(error))?;
        if !expected.is_empty() {
            fs::write(folder.join(EXPECTED), expected).map_err(|error| self.unwritable(error))?;
        }
        Ok(layout)
    }

    fn load(&self, package: &Package, folder: &Path) -> Result<Problem> {
        let problem = Problem::load(Folder::on_disk(folder));
        let problem = problem.and_then(|problem| solutions::read(&problem).map(|_| problem));
        problem.map_err(|error| {
            let cause =
                error.text(self.context.locale).replace(&format!("{}/", folder.display()), "");
            package.error("", msg!("import-does-not-load", cause))
        })
    }

    /// Why a validator cannot be run, if it cannot.
    fn objection(&self, folder: &Folder, file: &str, name: &str) -> Option<Message> {
        if !is_grammar(file) {
            let is_tool = sources::is_tool(self.context, folder, file);
            return (!is_tool).then(|| msg!("import-validator-left-out", name));
        }
        let error = GrammarFile::read(folder, file).err()?.in_file(name.as_ref());
        let cause = error.text(self.context.locale);
        Some(msg!(
            "import-validator-broken",
            name,
            cause = cause.lines().next().unwrap_or_default()
        ))
    }

    /// Such as `check.py.bak`: its author renamed it so that no judge would run it.
    fn is_put_aside(&self, name: &str) -> bool {
        let is_program = |name: &str| {
            is_grammar(name) || self.context.languages().for_file(name.as_ref(), None).is_ok()
        };
        !is_program(name) && name.rsplit_once('.').is_some_and(|(earlier, _)| is_program(earlier))
    }

    /// Validators and solutions decide no verdict, so those that cannot be built only get a note.
    fn leave_out_unbuildable(&self, draft: &mut Draft) -> Result<()> {
        for validator in std::mem::take(&mut draft.validators) {
            let objection =
                |folder: &Folder, file: &str| self.objection(folder, file, &validator.name);
            let is_old = python::is_version_2(self, &validator)?;
            let note = is_old.then(|| msg!("import-python-2", names = validator.name));
            match note.or(self.with_files(&validator, objection)?) {
                None => draft.validators.push(validator),
                Some(note) => {
                    draft.notes.push(note);
                    if !self.is_put_aside(&validator.name) {
                        draft.validators_left_out.push(validator.name);
                    }
                }
            }
        }
        let reference = draft.solutions.iter().find(|solution| solution.is_reference);
        let reference = reference.map(|solution| solution.program.name.clone());
        let mut in_python_2 = Vec::new();
        for solution in std::mem::take(&mut draft.solutions) {
            let Solution { program, language, main, label, .. } = &solution;
            let language = language.as_deref();
            let is_readable = |folder: &Folder, file: &str| {
                sources::folder::find(self.context, folder, file, language, main.as_deref()).is_ok()
            };
            let is_old = python::is_version_2(self, program)?;
            in_python_2.extend(is_old.then(|| program.name.clone()));
            if !draft.output_only && !is_old && self.with_files(program, is_readable)? {
                draft.solutions.push(solution);
            } else {
                draft.solutions_left_out.push(joined(label, &program.name));
            }
        }
        if !in_python_2.is_empty() {
            draft.notes.push(msg!("import-python-2", names = in_python_2.join(", ")));
        }
        reference.iter().for_each(|old| reference::replace(draft, old));
        Ok(())
    }
}

/// A clone made without Git LFS has a few lines in place of each large file.
fn refuse_lfs_pointers(draft: &Draft) -> Result<()> {
    for file in draft.test_files().filter(|file| (100..200).contains(&file.size())) {
        if let Some(origin) = file.origin()
            && file.head(200)?.starts_with(b"version https://git-lfs")
        {
            return Err(Error::user(msg!("import-lfs-pointer")).in_file(origin));
        }
    }
    Ok(())
}

/// An output limit, where the default would fail a right output or one with more spaces.
fn room_for_answers(draft: &Draft) -> Option<ByteSize> {
    let largest = draft.tests.iter().filter_map(|test| Some(test.answer.as_ref()?.size())).max()?;
    let room = ByteSize::mib((2 * largest).div_ceil(1 << 20)).min(MAX_TEST_SIZE);
    (room > DEFAULT_OUTPUT_LIMIT).then_some(room)
}

/// A native subtask can need the samples, but not hold them.
fn copy_scored_samples(draft: &mut Draft) {
    let mut copies = HashMap::new();
    for test in draft.subtasks.iter_mut().flat_map(|subtask| &mut subtask.tests) {
        if draft.tests[*test].is_sample {
            *test = *copies.entry(*test).or_insert_with(|| {
                let mut beside = draft.tests[*test].beside.clone();
                beside.retain(|(ending, _)| !ending.ends_with(".shown"));
                draft.tests.push(Test { is_sample: false, beside, ..draft.tests[*test].clone() });
                draft.tests.len() - 1
            });
        }
    }
}
