//! A problem's programs: finding their files, and reading the calls to them.

use std::path::Path;

use super::Value;
use crate::model::file_name::{extension, stays_inside, stem};
use crate::model::limits::MAX_TESTS;
use crate::model::{Call, Entry, Error, Folder, Result, msg};

/// Tells programs from the headers, notes and binaries that lie beside them.
pub fn may_be_program(file: &str) -> bool {
    let others = [
        "", "h", "hpp", "toml", "md", "txt", "in", "out", "ans", "exe", "o", "class", "bak", "pdf",
    ];
    !others.contains(&extension(file).as_str())
}

/// The one program called `name`, with any extension, in the sub-folder `within`.
pub fn find(folder: &Folder, within: &str, name: &str) -> Result<Option<Call>> {
    let mut files = folder.files_in(within)?;
    files.retain(|file| may_be_program(file) && (stem(file) == name || file == name));
    if files.len() > 1 {
        let message = msg!("program-ambiguous", name, files = files.join(", "));
        return Err(Error::user(message).in_file(&folder.path_of(within)));
    }
    let path = |file: String| Path::new(within).join(file).to_string_lossy().into_owned();
    Ok(files.pop().map(|file| Call::new(path(file), Vec::new())))
}

/// The program that `problem.toml` names under `role`, or else the one found by that name.
pub fn program(folder: &Folder, manifest: &Value, role: &str) -> Result<Option<Call>> {
    let given = manifest.optional(role, |value| named(folder, value))?;
    if given.is_some() { Ok(given) } else { find(folder, "", role) }
}

/// The path of a file or a folder, then arguments.
pub fn named(folder: &Folder, value: &Value) -> Result<Call> {
    let (file, args) = words(value, &value.text()?)?;
    require_nearby(value, &file)?;
    if !folder.has_file(&file) && (file.is_empty() || folder.list(&file)?.is_empty()) {
        let error = value.error(msg!("program-missing", file));
        return Err(error.suggest(&file, folder.files_in("")?));
    }
    Ok(Call::new(file, args))
}

/// A path may lead to a neighbouring problem, and no further.
pub fn require_nearby(value: &Value, path: &str) -> Result<()> {
    let is_nearby = stays_inside(path.strip_prefix("../").unwrap_or(path));
    if is_nearby { Ok(()) } else { Err(value.error(msg!("path-too-far", path))) }
}

pub fn generators_folder(manifest: &Value) -> Result<String> {
    let Some(value) = manifest.get("generators") else { return Ok("generators".to_owned()) };
    let path = value.text()?;
    require_nearby(value, &path).map(|()| path)
}

/// The calls that one line of `generate` stands for.
pub fn generator_calls(folder: &Folder, generators: &str, line: &Value) -> Result<Vec<Call>> {
    let (name, args) = words(line, &line.text()?)?;
    let is_named_folder = |entry: &Entry| entry.is_folder && entry.name == name;
    let of_folder = folder.list(generators)?.iter().any(is_named_folder);
    let of_folder = of_folder.then(|| format!("{generators}/{name}"));
    let Some(file) = find(folder, generators, &name)?.map(|call| call.file).or(of_folder) else {
        let known = folder.files_in(generators)?;
        let error = line.error(msg!("generator-missing", name, folder = generators));
        return Err(error.suggest(&name, known.iter().map(|file| stem(file))));
    };
    let seed_at = args.iter().rposition(|arg| repeat(arg).is_some());
    let mut calls = vec![Call { seed_at, ..Call::new(file, Vec::new()) }];
    for arg in args {
        let values = match repeat(&arg) {
            Some((first, last))
                if first > last
                    || u64::from(last - first) * calls.len() as u64 >= MAX_TESTS as u64 =>
            {
                return Err(line.error(msg!("repeat-bad", range = arg, limit = MAX_TESTS)));
            }
            Some((first, last)) => (first..=last).map(|number| number.to_string()).collect(),
            None => vec![arg],
        };
        let extended = |call: &Call, value: &String| Call {
            args: [&call.args[..], std::slice::from_ref(value)].concat(),
            ..call.clone()
        };
        let with_each = |call| values.iter().map(move |value| extended(call, value));
        calls = calls.iter().flat_map(with_each).collect();
    }
    Ok(calls)
}

fn repeat(arg: &str) -> Option<(u32, u32)> {
    let (first, last) = arg.strip_prefix('{')?.strip_suffix('}')?.split_once("..")?;
    Some((first.parse().ok()?, last.parse().ok()?))
}

pub fn arguments(value: &Value) -> Result<Vec<String>> {
    Ok(words(value, &format!("_ {}", value.text()?))?.1)
}

fn words(value: &Value, text: &str) -> Result<(String, Vec<String>)> {
    let words =
        shlex::split(text).filter(|words| (1..=64).contains(&words.len()) && text.len() <= 4096);
    let mut words = words.ok_or_else(|| value.error(msg!("call-bad")))?;
    Ok((words.remove(0), words))
}
