//! Writes one draft as a native folder, and loads that as a check.

use std::collections::HashMap;
use std::path::Path;
use std::time::Duration;

use super::context::Context;
use super::draft::{Draft, Solution, Test, TimeLimit};
use super::layout::Layout;
use super::manifest;
use super::package::Package;
use crate::evaluate::{Entry, Job};
use crate::message::msg;
use crate::prepare::Workshop;
use crate::problem::solutions::{self, EXPECTED};
use crate::problem::{DEFAULT_OUTPUT_LIMIT, MAX_TEST_SIZE};
use crate::{ByteSize, Error, Folder, Locale, Problem, Request, Result, Verdict, format_duration};

const MAX_PROGRAMS: usize = 1000;
const ASSUMED_TIME: Duration = Duration::from_secs(1);
const ASSUMED_MEMORY: ByteSize = ByteSize::mib(256);
/// The limit under which solutions are timed.
const PATIENCE: Duration = Duration::from_secs(30);

impl Context<'_> {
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
        refuse_pointers(draft)?;
        self.leave_out_foreign(draft)?;
        copy_scored_samples(draft);
        draft.output_limit = draft.output_limit.or_else(|| room_for_answers(draft));
        let layout = Layout::of(draft);
        self.write(folder, &layout.files)?;
        let memory = draft.memory_limit.unwrap_or(ASSUMED_MEMORY);
        let load = |time| {
            std::fs::create_dir_all(folder)?;
            std::fs::write(
                folder.join("problem.toml"),
                manifest::problem(draft, &layout, time, memory),
            )?;
            let expected = manifest::expected(draft, &layout);
            if !expected.is_empty() {
                std::fs::write(folder.join(EXPECTED), expected)?;
            }
            let problem = Problem::load(Folder::on_disk(folder));
            let problem = problem.and_then(|problem| solutions::read(&problem).map(|_| problem));
            problem.map_err(|error| {
                let cause =
                    error.text(self.judge.locale).replace(&format!("{}/", folder.display()), "");
                package.error("", msg!("import-does-not-load", cause = cause))
            })
        };
        let (time, note) = match draft.time_limit {
            TimeLimit::Given(time) => (time, None),
            TimeLimit::Unknown => (
                ASSUMED_TIME,
                Some(msg!("import-time-assumed", limit = format_duration(ASSUMED_TIME))),
            ),
            TimeLimit::Inferred { factor, step } => {
                let problem = load(PATIENCE)?;
                let timed = self.judge.mending(|| self.slowest(&problem, draft, &layout));
                let timed = timed
                    .map_err(|error| error.moved(folder, &package.path_of("")).owned_by_user())?;
                let (seconds, name) =
                    timed.ok_or_else(|| package.error("", msg!("import-time-unknown")))?;
                let steps = (seconds * factor / step.as_secs_f64()).ceil().max(1.0);
                let time = Duration::from_secs_f64((steps * step.as_secs_f64()).min(1e6));
                let took = format_duration(Duration::from_secs_f64(seconds));
                let limit = format_duration(time);
                (
                    time,
                    Some(msg!(
                        "import-time-inferred",
                        limit = limit,
                        solution = name,
                        time = took,
                        factor = factor
                    )),
                )
            }
        };
        let problem = load(time)?;
        draft.notes.extend(note);
        draft.notes.extend(
            draft.memory_limit.is_none().then(|| msg!("import-memory-assumed", limit = memory)),
        );
        Ok(problem)
    }

    /// Validators and solutions decide no verdict, so those that cannot be built only get a note.
    fn leave_out_foreign(&self, draft: &mut Draft) -> Result<()> {
        for validator in std::mem::take(&mut draft.validators) {
            if self.with_files(&validator, |folder, file| self.judge.is_tool(folder, file))? {
                draft.validators.push(validator);
            } else {
                draft.notes.push(msg!("import-validator-left-out", name = validator.name));
            }
        }
        for solution in std::mem::take(&mut draft.solutions) {
            let Solution { program, language, main, label, .. } = &solution;
            let is_readable = |folder: &Folder, file: &str| {
                self.judge.find_sources(folder, file, language.as_deref(), main.as_deref()).is_ok()
            };
            if !draft.output_only && self.with_files(program, is_readable)? {
                draft.solutions.push(solution);
            } else {
                draft.solutions_left_out.push(super::tree::joined(label, &program.name));
            }
        }
        Ok(())
    }

    /// In seconds, with the solution's name. One whose compiler is missing is passed over.
    fn slowest(
        &self,
        problem: &Problem,
        draft: &Draft,
        layout: &Layout,
    ) -> Result<Option<(f64, String)>> {
        let judge = self.judge;
        let suite = Workshop::new(judge, problem).suite(false, self.observer)?;
        let mut slowest = None::<(f64, String)>;
        for (solution, name) in draft.solutions.iter().zip(&layout.solutions) {
            let (file, language) = (format!("solutions/{name}"), solution.language.as_deref());
            let program =
                judge.stored_solution(problem, &file, language, solution.main.as_deref())?;
            if solution.timed.is_empty() || !self.can_run(&program.language) {
                continue;
            }
            let timed: std::collections::HashSet<_> =
                solution.timed.iter().map(|&test| &layout.tests[test]).collect();
            let mut suite = suite.clone();
            suite.tests.retain(|test| timed.contains(&test.name));
            let all = crate::Subtask {
                tests: (0..suite.tests.len()).collect(),
                ..suite.groups[0].clone()
            };
            suite
                .groups
                .iter_mut()
                .for_each(|group| (group.tests, group.formula) = (Vec::new(), None));
            suite.groups[0] = all;
            let all = solution.expected.failures.iter().any(|verdict| *verdict != Verdict::Partial);
            let request = Request { all, time_limit: Some(PATIENCE), ..Request::default() };
            let job =
                Job { suite, entry: Entry::Program(program), request, confirms_slowness: false };
            for test in judge.evaluate(&job, self.observer)?.tests {
                let seconds = test.cpu_ms / 1000.0;
                if test.verdict == Verdict::Tle && !all {
                    let limit = format_duration(PATIENCE);
                    return Err(Error::user(msg!(
                        "import-too-slow",
                        solution = name,
                        test = test.name,
                        limit = limit
                    )));
                } else if !matches!(test.verdict, Verdict::Skipped | Verdict::Tle)
                    && slowest.as_ref().is_none_or(|(most, _)| seconds > *most)
                {
                    slowest = Some((seconds, name.clone()));
                }
            }
        }
        Ok(slowest)
    }
}

/// A clone made without Git LFS has a few lines in place of each large file.
fn refuse_pointers(draft: &Draft) -> Result<()> {
    let files = draft.tests.iter().flat_map(|test| test.answer.iter().chain([&test.input]));
    for file in files.filter(|file| (100..200).contains(&file.size())) {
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
