//! A diagnosis as a job, for a machine that has no copy of the problem.
//!
//! The job holds the problem's folder by digest. Whoever takes it lays that folder out in its cache,
//! loads it, and diagnoses as usual, on the job's tests.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use super::Subject;
use crate::engine::evaluate::fetch;
use crate::engine::prepare::ProblemPrograms;
use crate::engine::store::Store;
use crate::engine::{Context, submit};
use crate::load::solutions;
use crate::model::limits::MAX_SOURCE;
use crate::model::own_build::OwnBuild;
use crate::model::{
    Blob, Call, DiagnosisOrder, Folder, Formula, Input, JobData, Observer, Problem, Report,
    Request, Result, Source, Submission, Suite,
};

/// Beside the tests. It also ends the walk of links that form a loop.
const MOST_ENTRIES: usize = 2000;

/// `None` if no program would be run, or if it needs files that cannot be sent.
pub fn make(
    context: &Context,
    problem: &Problem,
    submission: &Submission,
    request: Request,
    saved: &[String],
    report: &Report,
) -> Result<Option<JobData>> {
    let Some(source) = submission.source_file() else { return Ok(None) };
    let has_users_files = submission.own_files().next().is_some()
        || !problem.own_sources.is_empty()
        || request.samples_only
        || source.has_checks;
    if has_users_files || !(Subject { problem, source, request, saved }).needs_runs(report) {
        return Ok(None);
    }
    let job = submit::job(context, problem, submission, request, &|_| ())?;
    let Some(files) = problem_files(context.store(), problem, &job.suite)? else { return Ok(None) };
    Ok(Some(job.with_diagnosis(DiagnosisOrder {
        files,
        folder: problem.folder.name(),
        languages: languages(context, problem)?,
        source: context.store().put_bytes(&source.text)?,
        flags: source.own.as_ref().map(|own| own.flags.clone()),
        saved: saved.to_vec(),
        report: report.clone(),
    })))
}

/// Gives the order's report, with its diagnosis.
pub fn perform<R: Read>(
    context: &Context,
    job: &JobData,
    order: &DiagnosisOrder,
    fetch: impl Fn(&str) -> io::Result<R>,
    observer: Observer,
) -> Result<Report> {
    let mut report = order.report.clone();
    let Some(program) = job.program() else { return Ok(report) };
    context.retry_if_cache_damaged(|| fetch::fetch_missing(context, job, &fetch))?;
    let folders = context.store().lay_out(&order.files)?;
    let mut problem = Problem::load(Folder::on_disk(folders.path().join(&order.folder)))?;
    problem.id.clone_from(&job.suite.problem);
    problem.rules.clone_from(&job.suite.rules);
    let name = job.source_name.as_deref().unwrap_or_default();
    let mut source = Source::new(&program.language, name, context.store().read(&order.source)?);
    source.own =
        order.flags.clone().map(|flags| Arc::new(OwnBuild { flags, ..Default::default() }));
    let subject =
        Subject { problem: &problem, source: &source, request: job.request, saved: &order.saved };
    subject.diagnose(context, Some(&job.suite), &mut report, observer)?;
    Ok(report)
}

/// Those of the reference, the validators, the generators, and the wrong solutions that can be
/// tried here.
fn languages(context: &Context, problem: &Problem) -> Result<BTreeSet<String>> {
    let programs = ProblemPrograms::new(context, problem);
    let calls = problem.validators.iter().chain(problem.generator_calls());
    // A grammar is no program, and needs no language.
    let tools = calls.flat_map(|call| programs.tool(call)).chain(programs.reference()?.cloned());
    let mut ids: BTreeSet<_> = tools.map(|tool| tool.program.language.id.clone()).collect();
    for wrong in solutions::read(problem)?.iter().filter(|solution| solution.mistake.is_some()) {
        let language = context.languages().for_file(wrong.name.as_ref(), wrong.language.as_deref());
        let installed = language.ok().filter(|language| context.toolchain(language).is_ok());
        ids.extend(installed.map(|language| language.id.clone()));
    }
    Ok(ids)
}

/// `None` if there are too many.
fn problem_files(
    store: &Store,
    problem: &Problem,
    suite: &Suite,
) -> Result<Option<Vec<(String, Blob)>>> {
    // Stored tests are in the store already, and must not cross the network a second time.
    let mut files = BTreeMap::new();
    for (source, test) in problem.tests.iter().zip(&suite.tests) {
        if let Input::Stored(file) = &source.input {
            files.insert(file.clone(), test.input.clone());
        }
        files.extend(source.answer.clone().map(|file| (file, test.answer.clone())));
    }
    let calls = calls(problem);
    let Some(paths) = paths(problem, &calls, MOST_ENTRIES + files.len())? else { return Ok(None) };
    for path in paths {
        let is_in_program = calls.iter().any(|call| Path::new(&path).starts_with(&call.file));
        let on_disk = problem.folder.disk_path().and_then(|top| top.join(&path).metadata().ok());
        // No source is so large. It is a statement, say, or an attachment.
        let is_needless = !is_in_program && on_disk.is_some_and(|file| file.len() > MAX_SOURCE.0);
        if !files.contains_key(&path) && !is_needless && problem.folder.has_file(&path) {
            let blob = store.put(problem.folder.open(&path)?)?;
            files.insert(path, blob);
        }
    }
    let own = problem.folder.name();
    let from_above =
        |path: &str| path.strip_prefix("../").map_or(format!("{own}/{path}"), str::to_owned);
    Ok(Some(files.into_iter().map(|(path, blob)| (from_above(&path), blob)).collect()))
}

fn calls(problem: &Problem) -> Vec<&Call> {
    let formulas = problem.groups.iter().flat_map(|group| &group.formula);
    let others = problem.task.programs().chain(formulas.flat_map(Formula::programs));
    problem.validators.iter().chain(problem.generator_calls()).chain(others).collect()
}

/// Every file of the problem's own, and each borrowed program with the files beside it.
fn paths(problem: &Problem, calls: &[&Call], most: usize) -> Result<Option<BTreeSet<String>>> {
    let mut paths = BTreeSet::new();
    let mut folders = vec![String::new()];
    let borrowed = calls.iter().map(|call| &call.file).filter(|file| file.starts_with("../"));
    for file in BTreeSet::from_iter(borrowed) {
        let (beside, _) = file.rsplit_once('/').unwrap_or_default();
        let names = problem.folder.files_in(beside)?;
        paths.extend(names.iter().map(|name| format!("{beside}/{name}")));
        if !problem.folder.has_file(file) {
            folders.push(format!("{file}/"));
        }
    }
    let mut seen = 0;
    while let Some(folder) = folders.pop() {
        for entry in problem.folder.list(&folder)? {
            if entry.is_folder {
                folders.push(format!("{folder}{}/", entry.name));
            } else {
                paths.insert(format!("{folder}{}", entry.name));
            }
            seen += 1;
        }
        if seen > most {
            return Ok(None);
        }
    }
    Ok(Some(paths))
}
