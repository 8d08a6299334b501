//! Reads the keys that say how programs are built: `macros`, `standard` and their like.

use std::collections::BTreeMap;

use super::{Value, calls, languages};
use crate::model::build_options::DEFAULT_STANDARD;
use crate::model::{BuildOptions, Folder, Result, msg};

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

fn macros(list: &Value) -> Result<Vec<String>> {
    let read = |item: &Value| {
        let text = item.text()?;
        let name = text.split('=').next().unwrap_or_default();
        let is_sound = name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
            && !text.contains(char::is_control)
            && text.len() <= MAX_MACRO_BYTES
            && list.items().len() <= MAX_MACROS;
        if is_sound {
            Ok(text)
        } else {
            Err(item.error(msg!("macro-bad", count = MAX_MACROS, bytes = MAX_MACRO_BYTES)))
        }
    };
    list.items().iter().map(read).collect()
}

fn standards(list: &Value) -> Result<Vec<String>> {
    let languages = languages::builtin()?;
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
