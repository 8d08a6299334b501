//! Brings a problem's tests into the store: copies stored ones, generates the rest, and has the
//! reference write missing answers. Whatever is already there is left alone.

pub mod answers;
pub mod output_names;
mod own_cases;
pub mod programs;
mod stored_files;

use std::collections::BTreeMap;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use self::stored_files::StoredFiles;
use super::parallel;
use crate::load::pins;
use crate::model::{Error, Event, Formula, Input, Observer, Result, Suite, Test, TestSource, msg};

pub use self::programs::ProblemPrograms;

/// The samples with the student's own cases, or every test, held to `hashes.toml`.
pub fn pinned_suite(
    programs: &ProblemPrograms,
    samples_only: bool,
    observer: Observer,
) -> Result<Suite> {
    let problem = programs.problem;
    let suite = suite(programs, samples_only, observer)?;
    let pinned = pins::read(problem)?.unwrap_or_default();
    let differs = |(name, pin): &(&str, String)| pinned.get(*name).is_some_and(|own| own != pin);
    // No sample is generated, and the student's own cases are not the problem's.
    if !samples_only && let Some((test, _)) = pins::of(problem, &suite.tests).find(differs) {
        let file = problem.folder.path_of(pins::FILE);
        return Err(Error::judge(msg!("pin-differs", test)).in_file(&file));
    }
    Ok(suite)
}

pub fn suite(programs: &ProblemPrograms, samples_only: bool, observer: Observer) -> Result<Suite> {
    let problem = programs.problem;
    let groups = if samples_only { &problem.groups[..1] } else { &problem.groups[..] };
    let tests = tests(programs, samples_only, observer)?;
    let task = problem.task.try_map(|call| programs.tool(call))?;
    let mut scorers = BTreeMap::new();
    for call in groups.iter().flat_map(|group| &group.formula).flat_map(Formula::programs) {
        scorers.insert(call.file.clone(), programs.tool(call)?);
    }
    let rules = problem.rules.clone();
    let groups = groups.to_vec();
    let suite = Suite { problem: problem.id.clone(), rules, groups, tests, task, scorers };
    let mut suite = answers::with_interactor_outputs(programs, suite)?;
    if samples_only {
        own_cases::append(programs, &mut suite)?;
    }
    Ok(suite)
}

fn tests(programs: &ProblemPrograms, samples_only: bool, observer: Observer) -> Result<Vec<Test>> {
    let ProblemPrograms { context, problem, .. } = *programs;
    let total = if samples_only { problem.groups[0].tests.len() } else { problem.tests.len() };
    let stored = StoredFiles::new(context.store(), problem, samples_only);
    let done = AtomicUsize::new(0);
    let announce = || observer(Event::Preparing { done: done.load(Relaxed), total });
    let tests = parallel::map(context.jobs(), &problem.tests[..total], |_, source| {
        context.stop_if_cancelled()?;
        let mut test = unanswered(programs, source, &stored, &announce)?;
        test.answer = match &source.answer {
            Some(file) => stored.copy(file)?,
            None => answers::of_reference(programs, &test, &announce)?,
        };
        done.fetch_add(1, Relaxed);
        Ok(test)
    })?;
    stored.remember()?;
    Ok(tests)
}

/// `announce` is called if a program has to run.
fn unanswered(
    programs: &ProblemPrograms,
    source: &TestSource,
    stored: &StoredFiles,
    announce: &dyn Fn(),
) -> Result<Test> {
    let ProblemPrograms { context, problem, .. } = *programs;
    let bounds = &problem.groups[source.group].bounds;
    let input = match &source.input {
        Input::Stored(file) => stored.copy(file)?,
        Input::Generated(call) => {
            programs.cached(&programs.key("input", &programs.tool(call)?, bounds), || {
                announce();
                // The reference is compiled beside the generator rather than after it.
                let reference = answers::writer(programs).ok().flatten();
                let compile_reference = || reference.map(|tool| programs.executable(tool));
                parallel::both(|| programs.generate(call, bounds), compile_reference).0
            })?
        }
    };
    let mut test = Test::unanswered(source.name.clone(), source.group, input);
    test.overrides = source.overrides.clone();
    if let Some(folder) = source.files.as_ref().map(|files| problem.folder.join(files)) {
        for name in folder.files_below("")? {
            test.files.push((name.clone(), context.store().put(folder.open(&name)?)?));
        }
    }
    Ok(test)
}
