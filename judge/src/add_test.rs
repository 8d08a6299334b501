//! Makes an input one of a problem's stored tests.

use std::io::Read;
use std::path::{Path, PathBuf};

use crate::message::msg;
use crate::prepare::Workshop;
use crate::problem::Input;
use crate::validate::{Validator, Validity};
use crate::{ByteSize, Error, Folder, Judge, NewFiles, Problem, Result, Subtask, capture};

/// As for any text that Agon reads whole.
const MAX_INPUT: ByteSize = ByteSize::mib(1);

impl Judge {
    /// Returns the new file. The reference answers it, as it does every test without an answer.
    pub fn add_test(
        &self,
        problem: &Problem,
        input: &str,
        subtask: Option<&str>,
        name: Option<&str>,
    ) -> Result<PathBuf> {
        self.add_input(problem, input.as_bytes(), subtask, name)
    }

    /// As [`Self::add_test`], with the input in a file. A `binary` problem takes it byte for byte.
    pub fn add_test_file(
        &self,
        problem: &Problem,
        file: &Path,
        subtask: Option<&str>,
        name: Option<&str>,
    ) -> Result<PathBuf> {
        self.add_input(problem, &read_input(problem, file)?, subtask, name)
    }

    fn add_input(
        &self,
        problem: &Problem,
        input: &[u8],
        subtask: Option<&str>,
        name: Option<&str>,
    ) -> Result<PathBuf> {
        if problem.folder.disk_path().is_none() {
            return Err(Error::user(msg!("add-to-bundled", problem = problem.id)));
        }
        if problem.reference.is_none() && !problem.is_dialogue() {
            return Err(
                Error::user(msg!("add-needs-reference")).in_file(&problem.folder.path_of(""))
            );
        }
        if let Some(name) =
            name.filter(|name| name.is_empty() || name.starts_with('.') || name.contains('/'))
        {
            return Err(Error::user(msg!("file-name-bad", name = name)));
        }
        for test in &problem.tests {
            if let Input::Stored(file) = &test.input
                && read_input(problem, &problem.folder.path_of(file))
                    .is_ok_and(|known| known == input)
            {
                return Err(
                    Error::user(msg!("add-duplicate")).in_file(&problem.folder.path_of(file))
                );
            }
        }
        let subtask = self.subtask_for(problem, input, subtask)?;
        let has_subtasks = problem.subtasks().len() > 1 || subtask.name != "all";
        let folder =
            problem.folder.path_of("tests").join(if has_subtasks { &subtask.name } else { "" });
        let numbered = (1..)
            .map(|number| folder.join(format!("found-{number}.in")))
            .find(|path| !path.exists());
        let path =
            name.map(|name| folder.join(format!("{name}.in"))).or(numbered).unwrap_or_default();
        let mut written = NewFiles::default();
        written.write(&path, input)?;
        written.keep();
        Ok(path)
    }

    fn subtask_for<'p>(
        &self,
        problem: &'p Problem,
        input: &[u8],
        wanted: Option<&str>,
    ) -> Result<&'p Subtask> {
        let candidates: Vec<_> = problem
            .subtasks()
            .iter()
            .filter(|subtask| wanted.is_none_or(|name| name == subtask.name))
            .collect();
        let Some(last) = candidates.last() else {
            let name = wanted.unwrap_or_default();
            let error = Error::user(msg!("value-unknown", key = "--subtask", value = name));
            return Err(error.suggest(name, problem.subtasks().iter().map(|subtask| &subtask.name)));
        };
        let workshop = Workshop::new(self, problem);
        // With no validator to ask, the last subtask is the likeliest to allow it.
        let Some(validator) = Validator::of(&workshop)? else { return Ok(last) };
        let executables = validator.executables()?;
        let _permit = self.gate.shared();
        let mut refusal = String::new();
        for subtask in &candidates {
            match validator.check(
                &executables,
                &|| Ok(capture::holding(input)?),
                &subtask.bounds,
                &subtask.validator_args,
            )? {
                Validity::Valid(_) => return Ok(subtask),
                Validity::Invalid(reason) => refusal = reason,
            }
        }
        Err(Error::user(msg!("add-invalid", subtask = last.name, reason = refusal)))
    }
}

/// What a program would get if this file were one of the problem's tests.
fn read_input(problem: &Problem, file: &Path) -> Result<Vec<u8>> {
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
