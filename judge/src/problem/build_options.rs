//! The macros and the language standards with which a problem's programs and submissions are built.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::config::Value;
use crate::message::msg;
use crate::{Folder, Language, Languages, Result};

/// Contestants' templates read their own files unless it is defined.
const ONLINE_JUDGE: &str = "ONLINE_JUDGE";
/// Whichever standard a language's `compile` names.
pub const DEFAULT_STANDARD: &str = "default";
const MAX_MACROS: usize = 100;
const MAX_MACRO_BYTES: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BuildOptions {
    pub online_judge: bool,
    /// Each is `NAME` or `NAME=VALUE`.
    pub macros: Vec<String>,
    /// Of any languages. A source is built with the first of its own under which it compiles.
    pub standards: Vec<String>,
}

impl Default for BuildOptions {
    fn default() -> Self {
        Self { online_judge: true, macros: Vec::new(), standards: Vec::new() }
    }
}

impl BuildOptions {
    pub fn read(table: &Value) -> Result<Self> {
        Ok(Self {
            online_judge: table.optional("online_judge", Value::flag)?.unwrap_or(true),
            macros: table.or_default("macros", macros)?,
            standards: table.or_default("standard", standards)?,
        })
    }

    /// One of a language's `define` templates, filled in for each macro.
    pub fn macro_flags(&self, template: &[String]) -> Vec<String> {
        let flags = |whole: &str| {
            let (name, value) = whole.split_once('=').unwrap_or((whole, "true"));
            let fill = |word: &String| {
                word.replace("{name}", name).replace("{macro}", whole).replace("{value}", value)
            };
            template.iter().map(fill).collect::<Vec<_>>()
        };
        self.all_macros().flat_map(flags).collect()
    }

    /// The macros as variables, which every language can read.
    pub fn environment(&self) -> Vec<(String, String)> {
        let parts = self.all_macros().map(|whole| whole.split_once('=').unwrap_or((whole, "1")));
        parts.map(|(name, value)| (name.to_owned(), value.to_owned())).collect()
    }

    /// The flags of each standard to try. There is at least one.
    pub fn standard_flags<'l>(&self, language: &'l Language) -> Vec<&'l [String]> {
        let flags = |name: &String| match name == DEFAULT_STANDARD {
            true => Some(&[][..]),
            false => language.standards.get(name).map(Vec::as_slice),
        };
        let own: Vec<_> = self.standards.iter().filter_map(flags).collect();
        if own.is_empty() { vec![&[]] } else { own }
    }

    fn all_macros(&self) -> impl Iterator<Item = &str> {
        let own = self.macros.iter().map(String::as_str);
        self.online_judge.then_some(ONLINE_JUDGE).into_iter().chain(own)
    }
}

/// Reads `[standard_of]`: the standards of single programs, by their paths.
pub fn standards_by_file(folder: &Folder, table: &Value) -> Result<BTreeMap<String, Vec<String>>> {
    let read = |entry: &Value| {
        super::calls::require_nearby(entry, &entry.key)?;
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
        match is_sound {
            true => Ok(text),
            false => {
                Err(item.error(msg!("macro-bad", count = MAX_MACROS, bytes = MAX_MACRO_BYTES)))
            }
        }
    };
    list.items().iter().map(read).collect()
}

fn standards(list: &Value) -> Result<Vec<String>> {
    let languages = Languages::builtin()?;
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
