//! The cases of a member of a class. They are in its database, so that a backup has them.

use std::fs;
use std::path::PathBuf;

use agon_judge::{ByteSize, Error, Problem, Result};
use tempfile::TempDir;

use super::{LONGEST_SHOWN, OwnCase, number_in, unknown};
use crate::messages::msg;
use crate::record::class::inputs::StoredCase;
use crate::record::own_cases::MOST_CASES;
use crate::service::context::Context;
use crate::service::refusal::Refusable;

pub fn list(context: &Context, problem: &Problem) -> Result<Vec<OwnCase>> {
    Ok(context.record.cases(&problem.id)?.into_iter().map(view).collect())
}

pub fn save(
    context: &Context,
    problem: &Problem,
    name: Option<&str>,
    texts @ (input, answer): (&str, Option<&str>),
) -> Refusable<OwnCase> {
    if problem.rules.output_only {
        return Err(Error::user(msg!("cases-output-only")).into());
    } else if input.len().max(answer.map_or(0, str::len)) as u64 > LONGEST_SHOWN {
        let limit = ByteSize(LONGEST_SHOWN);
        return Err(Error::user(msg!("case-too-large", limit)).into());
    }
    let record = &context.record;
    let number = match name {
        Some(name) => {
            let number = number_in(name).ok_or_else(|| unknown(name))?;
            let was_there = record.replace_case(&problem.id, number, texts)?;
            was_there.then_some(number).ok_or_else(|| unknown(name))?
        }
        None => {
            let full = || Error::user(msg!("cases-too-many", limit = MOST_CASES));
            record.add_case(&problem.id, texts, MOST_CASES as u32)?.ok_or_else(full)?
        }
    };
    Ok(view(StoredCase { number, input: input.to_owned(), answer: answer.map(str::to_owned) }))
}

pub fn remove(context: &Context, problem: &Problem, name: &str) -> Refusable<()> {
    match number_in(name) {
        Some(number) if context.record.remove_case(&problem.id, number)? => Ok(()),
        _ => Err(unknown(name)),
    }
}

/// Writes them out for the judge. They can be run as long as the folder lives.
pub fn add_to(context: &Context, problem: &mut Problem) -> Result<TempDir> {
    let folder = tempfile::tempdir()?;
    for StoredCase { number, input, answer } in context.record.cases(&problem.id)? {
        let write = |extension: &str, text: String| {
            let path = folder.path().join(format!("{number}.{extension}"));
            fs::write(&path, text).map(|()| path)
        };
        let answer = answer.map(|answer| write("ans", answer)).transpose()?;
        problem.add_own_case(&number.to_string(), write("in", input)?, answer);
    }
    Ok(folder)
}

fn view(StoredCase { number, input, answer }: StoredCase) -> OwnCase {
    OwnCase { name: number.to_string(), input, answer, is_cut: false, path: PathBuf::new() }
}
