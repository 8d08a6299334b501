//! Reads the keys that say how programs are built: `macros`, `standard` and their like.

use std::collections::BTreeMap;
use std::path::Path;

use super::{Value, calls, languages};
use crate::model::build_options::DEFAULT_STANDARD;
use crate::model::{BuildChoices, BuildOptions, Error, Folder, Languages, Message, Result, msg};

const MAX_MACROS: usize = 100;
const MAX_MACRO_BYTES: usize = 200;

pub fn read(table: &Value) -> Result<BuildOptions> {
    Ok(BuildOptions {
        online_judge: table.optional("online_judge", Value::flag)?.unwrap_or(true),
        macros: table.or_default("macros", macros)?,
        standards: table.or_default("standard", standards)?,
    })
}

/// Reads `[standard_of]`: the standards of single programs, by their paths.
pub fn standards_by_file(folder: &Folder, table: &Value) -> Result<BTreeMap<String, Vec<String>>> {
    let read = |entry: &Value| {
        calls::require_nearby(entry, &entry.key)?;
        if !folder.has_file(&entry.key) && folder.list(&entry.key)?.is_empty() {
            return Err(entry.error(msg!("standard-of-missing", file = entry.key)));
        }
        Ok((entry.key.clone(), standards(entry)?))
    };
    table.entries()?.iter().map(read).collect()
}

/// Reads `[build]` in the settings at `file`.
pub fn read_choices(table: &Value, file: &Path, languages: &Languages) -> Result<BuildChoices> {
    table.allow(&["include", "macros", "standard"])?;
    let folder = |written: String| match written.strip_prefix("~/").zip(std::env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None => file.with_file_name("").join(written),
    };
    Ok(BuildChoices {
        include: table.or_default("include", Value::texts)?.into_iter().map(folder).collect(),
        macros: table.or_default("macros", macros)?,
        standards: table.or_default("standard", |list| standards_among(list, languages))?,
    })
}

pub fn require_macros(macros: &[String]) -> Result<()> {
    match macros.iter().find(|text| !is_macro(text) || macros.len() > MAX_MACROS) {
        Some(name) => Err(Error::user(msg!("macro-refused", name)).note(macro_rule())),
        None => Ok(()),
    }
}

fn macros(list: &Value) -> Result<Vec<String>> {
    let read = |item: &Value| {
        let text = item.text()?;
        let is_sound = is_macro(&text) && list.items().len() <= MAX_MACROS;
        if is_sound { Ok(text) } else { Err(item.error(macro_rule())) }
    };
    list.items().iter().map(read).collect()
}

fn is_macro(text: &str) -> bool {
    let name = text.split('=').next().unwrap_or_default();
    name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        && !text.contains(char::is_control)
        && text.len() <= MAX_MACRO_BYTES
}

fn macro_rule() -> Message {
    msg!("macro-bad", count = MAX_MACROS, bytes = MAX_MACRO_BYTES)
}

fn standards(list: &Value) -> Result<Vec<String>> {
    standards_among(list, &languages::builtin()?)
}

fn standards_among(list: &Value, languages: &Languages) -> Result<Vec<String>> {
    let names = languages.all().iter().flat_map(|language| language.standards.keys());
    let names = names.map(String::as_str).chain([DEFAULT_STANDARD]);
    let choices: Vec<_> = names.map(|name| (name, name)).collect();
    let mut standards = Vec::new();
    for item in list.items() {
        let name = item.choice(&choices)?.to_owned();
        if !standards.contains(&name) {
            standards.push(name);
        }
    }
    Ok(standards)
}
