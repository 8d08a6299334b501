//! The cases that a student adds to a problem. The terminal and the page share them, and a test on
//! the samples runs them too, as `own/NAME`.

mod in_class;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use agon_judge::{ByteSize, Error, Folder, Problem, Result};
use serde::Serialize;
use tempfile::TempDir;

use super::context::Context;
use super::refusal::{Reason, Refusable, Refusal};
use crate::messages::msg;
use crate::record::own_cases::{CaseFiles, CaseFolder};

const LARGEST_FILE: ByteSize = ByteSize::mib(64);
/// Of each text in a view, in bytes.
const LONGEST_SHOWN: u64 = 64 << 10;

/// Whose cases they are.
#[derive(Clone, Copy)]
pub enum Owner<'a> {
    Problem(&'a Problem),
    /// A source that has no problem.
    Source(&'a Path),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OwnCase {
    /// A number, which it keeps.
    pub name: String,
    pub input: String,
    /// Without one, the case is only run, and has the verdict `RAN`.
    pub answer: Option<String>,
    /// Whether only the start of a text is here. Saving that would lose the rest.
    pub is_cut: bool,
    /// The input's file.
    #[serde(skip)]
    pub path: PathBuf,
}

/// In the order in which they were added.
pub fn list(context: &Context, owner: Owner) -> Result<Vec<OwnCase>> {
    if let Some(problem) = owner.in_class(context) {
        return in_class::list(context, problem);
    }
    files(context, owner)?.into_iter().map(OwnCase::read).collect()
}

/// Replaces the case of that name, or else adds one.
pub fn save(
    context: &Context,
    owner: Owner,
    name: Option<&str>,
    input: &str,
    answer: Option<&str>,
) -> Refusable<OwnCase> {
    if let Some(problem) = owner.in_class(context) {
        return in_class::save(context, problem, name, (input, answer));
    }
    let folder = folder_for_writing(context, owner)?;
    let (input, answer) = (input.as_bytes(), answer.map(str::as_bytes));
    let saved = match name {
        Some(name) => folder.replace(number(&folder, name)?, input, answer)?,
        None => folder.add(input, answer)?,
    };
    Ok(OwnCase::read(saved)?)
}

/// Adds copies of the files, byte for byte.
pub fn add_files(
    context: &Context,
    owner: Owner,
    input: &Path,
    answer: Option<&Path>,
) -> Result<OwnCase> {
    let open = |file: &Path| {
        if file.metadata().is_ok_and(|file| file.len() > LARGEST_FILE.0) {
            return Err(Error::user(msg!("case-too-large", limit = LARGEST_FILE)).in_file(file));
        }
        Folder::on_disk(file).open("")
    };
    let (input, answer) = (open(input)?, answer.map(open).transpose()?);
    OwnCase::read(folder_for_writing(context, owner)?.add(input, answer)?)
}

/// Adds it unless it is there already. If its input is there, that case gets this answer.
pub fn keep(context: &Context, owner: Owner, input: &str, answer: Option<&str>) -> Result<OwnCase> {
    let folder = folder_for_writing(context, owner)?;
    let holds =
        |file: &PathBuf, text: &str| std::fs::read(file).is_ok_and(|held| held == text.as_bytes());
    let same = folder.cases()?.into_iter().find(|case| holds(&case.input, input));
    let (input, answer) = (input.as_bytes(), answer.map(str::as_bytes));
    OwnCase::read(match same {
        Some(case) if answer.is_none() => case,
        Some(case) => folder.replace(case.number, input, answer)?,
        None => folder.add(input, answer)?,
    })
}

pub fn remove(context: &Context, owner: Owner, name: &str) -> Refusable<()> {
    if let Some(problem) = owner.in_class(context) {
        return in_class::remove(context, problem, name);
    }
    let folder = folder_for_writing(context, owner)?;
    Ok(folder.remove(number(&folder, name)?)?)
}

/// The problem, with the owner's cases to run after its samples, and how many those are.
pub fn added_to(context: &Context, owner: Owner, problem: &Problem) -> (Problem, usize) {
    let mut problem = problem.clone();
    if !runs_own_cases(&problem) {
        return (problem, 0);
    }
    let cases = files(context, owner).unwrap_or_else(|error| {
        context.warn(msg!("cases-not-read"), Some(error));
        Vec::new()
    });
    let count = cases.len();
    for CaseFiles { number, input, answer } in cases {
        problem.add_own_case(&number.to_string(), input, answer);
    }
    (problem, count)
}

/// As [`added_to`], for a page. A class's cases can be run only as long as the folder lives.
pub fn add_to(context: &Context, problem: &mut Problem) -> Result<Option<TempDir>> {
    if context.record.is_class() {
        return runs_own_cases(problem).then(|| in_class::add_to(context, problem)).transpose();
    }
    *problem = added_to(context, Owner::Problem(problem), problem).0;
    Ok(None)
}

/// An exam runs none, since its checker would tell which outputs are right.
fn runs_own_cases(problem: &Problem) -> bool {
    !problem.rules.exam && !problem.rules.output_only
}

fn files(context: &Context, owner: Owner) -> Result<Vec<CaseFiles>> {
    let data = &context.app.paths.data;
    match owner {
        // Every record of this id is within that folder.
        Owner::Problem(problem) if !CaseFolder::of_record(data, &problem.id).exists() => {
            Ok(Vec::new())
        }
        Owner::Problem(problem) => match context.record.name_for_reading(problem)? {
            Some(record) => CaseFolder::of_record(data, &record).cases(),
            None => Ok(Vec::new()),
        },
        Owner::Source(source) => folder_of_source(data, source)?.cases(),
    }
}

fn folder_for_writing(context: &Context, owner: Owner) -> Result<CaseFolder> {
    let data = &context.app.paths.data;
    match owner {
        Owner::Problem(problem) if problem.rules.output_only => {
            Err(Error::user(msg!("cases-output-only")))
        }
        Owner::Problem(problem) => {
            Ok(CaseFolder::of_record(data, &context.record.name_for_writing(problem)?))
        }
        Owner::Source(source) => folder_of_source(data, source),
    }
}

fn folder_of_source(data: &Path, source: &Path) -> Result<CaseFolder> {
    let real = source.canonicalize().map_err(|error| Error::unreadable(source, &error))?;
    Ok(CaseFolder::of_source(data, &real))
}

fn number(folder: &CaseFolder, name: &str) -> Refusable<u32> {
    let case = number_in(name).and_then(|number| folder.case(number));
    case.map(|case| case.number).ok_or_else(|| unknown(name))
}

fn number_in(name: &str) -> Option<u32> {
    name.strip_prefix("own/").unwrap_or(name).parse().ok()
}

fn unknown(name: &str) -> Refusal {
    Reason::Missing.because(msg!("case-unknown", name))
}

impl<'a> Owner<'a> {
    fn in_class(self, context: &Context) -> Option<&'a Problem> {
        match self {
            Self::Problem(problem) if context.record.is_class() => Some(problem),
            _ => None,
        }
    }
}

impl OwnCase {
    fn read(CaseFiles { number, input, answer }: CaseFiles) -> Result<Self> {
        let mut is_cut = false;
        let mut start_of = |path: &PathBuf| {
            let mut bytes = Vec::new();
            let read = File::open(path)
                .and_then(|file| file.take(LONGEST_SHOWN + 1).read_to_end(&mut bytes));
            read.map_err(|error| Error::unreadable(path, &error))?;
            is_cut |= bytes.len() as u64 > LONGEST_SHOWN;
            Result::Ok(agon_judge::decode_text(&bytes))
        };
        let (text, answer) = (start_of(&input)?, answer.as_ref().map(&mut start_of).transpose()?);
        Ok(Self { name: number.to_string(), input: text, answer, is_cut, path: input })
    }
}
