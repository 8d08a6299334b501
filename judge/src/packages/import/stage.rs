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
use super::{manifest, timing};
use crate::engine::sources;
use crate::load::solutions::{self, EXPECTED};
use crate::model::limits::{DEFAULT_OUTPUT_LIMIT, MAX_TEST_SIZE};
use crate::model::units::format_duration;
use crate::model::{Error, Folder, Locale, Problem, Result, msg};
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
        self.leave_out_unbuildable(draft)?;
        copy_scored_samples(draft);
        draft.output_limit = draft.output_limit.or_else(|| room_for_answers(draft));
        let layout = Layout::of(draft);
        self.write(folder, &layout.files)?;
        let expected = manifest::expected(draft, &layout);
        fs::create_dir_all(folder).map_err(|error| self.unwritable(error))?;
        if !expected.is_empty() {
            fs::write(folder.join(EXPECTED), expected).map_err(|error| self.unwritable(error))?;
        }
        let memory = draft.memory_limit.unwrap_or(ASSUMED_MEMORY);
        let load = |time| {
            let manifest = manifest::problem(draft, &layout, time, memory);
            fs::write(folder.join("problem.toml"), manifest)
                .map_err(|error| self.unwritable(error))?;
            self.load(package, folder)
        };
        let (time, notes) = match draft.time_limit {
            TimeLimit::Given(time) => (time, Vec::new()),
            TimeLimit::Unknown => {
                let limit = format_duration(ASSUMED_TIME);
                (ASSUMED_TIME, vec![msg!("import-time-assumed", limit)])
            }
            TimeLimit::Inferred { factor, step } => {
                let problem = load(timing::TIMING_LIMIT)?;
                let timed =
                    self.context.retry_if_cache_damaged(|| self.slowest(&problem, draft, &layout));
                let timed = timed
                    .map_err(|error| error.moved(folder, &package.path_of("")).owned_by_user())?;
                let slowest =
                    timed.ok_or_else(|| package.error("", msg!("import-time-unknown")))?;
                timing::inferred(slowest, factor, step)
            }
        };
        let problem = load(time)?;
        draft.notes.extend(notes);
        if draft.memory_limit.is_none() {
            draft.notes.push(msg!("import-memory-assumed", limit = memory));
        }
        Ok(problem)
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

    /// Validators and solutions decide no verdict, so those that cannot be built only get a note.
    fn leave_out_unbuildable(&self, draft: &mut Draft) -> Result<()> {
        for validator in std::mem::take(&mut draft.validators) {
            let is_tool =
                |folder: &Folder, file: &str| sources::is_tool(self.context, folder, file);
            if self.with_files(&validator, is_tool)? {
                draft.validators.push(validator);
            } else {
                draft.notes.push(msg!("import-validator-left-out", name = validator.name));
            }
        }
        for solution in std::mem::take(&mut draft.solutions) {
            let Solution { program, language, main, label, .. } = &solution;
            let language = language.as_deref();
            let is_readable = |folder: &Folder, file: &str| {
                sources::folder::find(self.context, folder, file, language, main.as_deref()).is_ok()
            };
            if !draft.output_only && self.with_files(program, is_readable)? {
                draft.solutions.push(solution);
            } else {
                draft.solutions_left_out.push(joined(label, &program.name));
            }
        }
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
                draft.tests.push(Test { is_sample: false, ..draft.tests[*test].clone() });
                draft.tests.len() - 1
            });
        }
    }
}
