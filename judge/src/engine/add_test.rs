//! Makes an input one of a problem's stored tests.

use std::io::Read;
use std::path::{Path, PathBuf};

use agon_sandbox::ByteSize;

use super::Context;
use super::prepare::ProblemPrograms;
use super::test_runner::Data;
use super::user_files::NewFiles;
use super::validate::{Validator, Validity};
use crate::model::{Error, Folder, Input, Problem, Result, Subtask, msg};

/// As for any text that Agon reads whole.
const MAX_INPUT: ByteSize = ByteSize::mib(1);

/// Returns the new file.
pub fn add_test(
    context: &Context,
    problem: &Problem,
    input: &[u8],
    subtask: Option<&str>,
    name: Option<&str>,
) -> Result<PathBuf> {
    if problem.folder.disk_path().is_none() {
        return Err(Error::user(msg!("add-to-bundled", problem = problem.id)));
    }
    if problem.reference.is_none() && !problem.task.is_dialogue() {
        return Err(Error::user(msg!("add-needs-reference")).in_file(&problem.folder.path_of("")));
    }
    if let Some(name) =
        name.filter(|name| name.is_empty() || name.starts_with('.') || name.contains('/'))
    {
        return Err(Error::user(msg!("file-name-bad", name)));
    }
    for test in &problem.tests {
        if let Input::Stored(file) = &test.input
            && read_input(problem, &problem.folder.path_of(file)).is_ok_and(|known| known == input)
        {
            return Err(Error::user(msg!("add-duplicate")).in_file(&problem.folder.path_of(file)));
        }
    }
    let subtask = subtask_for(context, problem, input, subtask)?;
    let has_subtasks = !problem.declared_subtasks().is_empty();
    let folder =
        problem.folder.path_of("tests").join(if has_subtasks { &subtask.name } else { "" });
    let numbered =
        (1..).map(|number| folder.join(format!("found-{number}.in"))).find(|path| !path.exists());
    let path = name.map(|name| folder.join(format!("{name}.in"))).or(numbered).unwrap_or_default();
    let mut written = NewFiles::default();
    written.write(&path, input)?;
    written.keep();
    Ok(path)
}

fn subtask_for<'p>(
    context: &Context,
    problem: &'p Problem,
    input: &[u8],
    wanted: Option<&str>,
) -> Result<&'p Subtask> {
    let is_wanted = |subtask: &&Subtask| wanted.is_none_or(|name| name == subtask.name);
    let candidates: Vec<_> = problem.subtasks().iter().filter(is_wanted).collect();
    let Some(last) = candidates.last() else {
        let name = wanted.unwrap_or_default();
        let error = Error::user(msg!("value-unknown", key = "--subtask", value = name));
        return Err(error.suggest(name, problem.subtasks().iter().map(|subtask| &subtask.name)));
    };
    let programs = ProblemPrograms::new(context, problem);
    // With no validator to ask, the last subtask is the likeliest to allow it.
    let Some(validator) = Validator::of(&programs)? else { return Ok(last) };

    let mut refusal = String::new();
    for subtask in &candidates {
        match validator.check_in(subtask, Data::Bytes(input), None)? {
            Validity::Valid(_) => return Ok(subtask),
            Validity::Invalid(reason) => refusal = reason,
        }
    }
    Err(Error::user(msg!("add-invalid", subtask = last.name, reason = refusal)))
}

/// What a program would get if this file were one of the problem's tests.
pub fn read_input(problem: &Problem, file: &Path) -> Result<Vec<u8>> {
    if !problem.binary {
        return Folder::on_disk(file).read_text("").map(String::into_bytes);
    }
    let mut bytes = Vec::new();
    let read = Folder::on_disk(file).open("")?.take(MAX_INPUT.0 + 1).read_to_end(&mut bytes);
    if read.map_err(|error| Error::unreadable(file, &error))? as u64 > MAX_INPUT.0 {
        return Err(Error::user(msg!("file-too-large", limit = MAX_INPUT)).in_file(file));
    }
    Ok(bytes)
}
