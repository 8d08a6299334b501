//! Programming languages, as data: the built-in ones, and those of the user's settings.

pub(crate) mod exposed;
pub(crate) mod java;
mod locate;
pub(crate) mod toolchain;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;

use crate::config::Value;
use crate::message::msg;
use crate::problem::calls::extension;
use crate::{ByteSize, Error, Result, parse_size};

#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Language {
    pub id: String,
    pub name: String,
    pub extensions: Vec<String>,
    /// Multiplies a problem's time limit.
    pub time_factor: f64,
    /// Added to the memory limit, for the runtime's own needs.
    pub memory_extra: ByteSize,
    /// The text that `agon start` writes, where the settings give one.
    pub starter: Option<String>,
    pub(crate) aliases: Vec<String>,
    pub(crate) headers: Vec<String>,
    pub(crate) install: String,
    pub(crate) locate: BTreeMap<String, Vec<String>>,
    pub(crate) also_needs: Vec<String>,
    pub(crate) readable: Vec<String>,
    pub(crate) named_by_class: bool,
    pub(crate) compile: Vec<String>,
    pub(crate) static_flags: Vec<String>,
    pub(crate) static_check: Option<String>,
    pub(crate) allocation_hook: bool,
    pub(crate) precompile: Vec<String>,
    pub(crate) precompile_debug: Vec<String>,
    pub(crate) debug: Vec<String>,
    pub(crate) run: Vec<String>,
    pub(crate) keep: Vec<String>,
    pub(crate) env: BTreeMap<String, String>,
    pub(crate) out_of_memory: Vec<String>,
    pub(crate) hello: Option<String>,
    pub(crate) define: Vec<String>,
    pub(crate) define_at_run: Vec<String>,
    pub(crate) standards: BTreeMap<String, Vec<String>>,
    pub(crate) files: BTreeMap<String, String>,
    pub(crate) site_hook: bool,
    pub(crate) needs_utf8: bool,
    pub(crate) reserves_addresses: bool,
}

#[rustfmt::skip]
const KEYS: [&str; 31] = [
    "name", "extensions", "time_factor", "memory_extra", "starter", "aliases", "headers", "install",
    "locate", "also_needs", "readable", "named_by_class", "compile", "static_flags",
    "allocation_hook", "precompile", "precompile_debug", "debug", "run", "keep", "env",
    "out_of_memory", "hello", "define", "define_at_run", "standards", "files", "site_hook",
    "needs_utf8", "reserves_addresses", "static_check",
];

impl Language {
    pub fn allowed_time(&self, limit: Duration) -> Duration {
        limit.mul_f64(self.time_factor)
    }

    pub(crate) fn owns(&self, file: &str) -> bool {
        self.extensions.contains(&extension(file))
    }

    /// Takes the keys that the table gives, and keeps the rest.
    fn update(&mut self, table: &Value) -> Result<()> {
        fn set<T>(
            field: &mut T,
            table: &Value,
            key: &str,
            read: impl FnOnce(&Value) -> Result<T>,
        ) -> Result<()> {
            table.get(key).map_or(Ok(()), |value| read(value).map(|read| *field = read))
        }
        fn map<T>(table: &Value, read: fn(&Value) -> Result<T>) -> Result<BTreeMap<String, T>> {
            table.entries()?.iter().map(|entry| Ok((entry.key.clone(), read(entry)?))).collect()
        }
        let some_text = |value: &Value| value.text().map(Some);
        table.allow(&KEYS)?;
        // A header is only valid for the flags that it was compiled with.
        for (key, precompile) in
            [("compile", &mut self.precompile), ("debug", &mut self.precompile_debug)]
        {
            if table.get(key).is_some() {
                precompile.clear();
            }
        }
        // These flags go right after the program's name, where another program may not want them.
        if table.optional("run", command)?.is_some_and(|run| run.first() != self.run.first()) {
            self.define_at_run.clear();
        }
        set(&mut self.name, table, "name", Value::text)?;
        set(&mut self.extensions, table, "extensions", extensions)?;
        set(&mut self.time_factor, table, "time_factor", |value| match value.number()? {
            factor @ 0.1..=100.0 => Ok(factor),
            _ => Err(value.error(msg!("time-factor-bad"))),
        })?;
        set(&mut self.memory_extra, table, "memory_extra", |value| value.parsed(parse_size))?;
        set(&mut self.starter, table, "starter", some_text)?;
        set(&mut self.aliases, table, "aliases", Value::texts)?;
        set(&mut self.headers, table, "headers", extensions)?;
        set(&mut self.install, table, "install", Value::text)?;
        set(&mut self.locate, table, "locate", |value| map(value, command))?;
        set(&mut self.also_needs, table, "also_needs", Value::texts)?;
        set(&mut self.readable, table, "readable", Value::texts)?;
        set(&mut self.named_by_class, table, "named_by_class", Value::flag)?;
        set(&mut self.compile, table, "compile", command)?;
        set(&mut self.static_flags, table, "static_flags", command)?;
        set(&mut self.static_check, table, "static_check", some_text)?;
        set(&mut self.allocation_hook, table, "allocation_hook", Value::flag)?;
        set(&mut self.precompile, table, "precompile", command)?;
        set(&mut self.precompile_debug, table, "precompile_debug", command)?;
        set(&mut self.debug, table, "debug", command)?;
        set(&mut self.run, table, "run", command)?;
        set(&mut self.keep, table, "keep", Value::texts)?;
        set(&mut self.env, table, "env", |value| map(value, Value::text))?;
        set(&mut self.out_of_memory, table, "out_of_memory", Value::texts)?;
        set(&mut self.hello, table, "hello", some_text)?;
        set(&mut self.define, table, "define", command)?;
        set(&mut self.define_at_run, table, "define_at_run", command)?;
        set(&mut self.standards, table, "standards", |value| map(value, command))?;
        set(&mut self.files, table, "files", |value| map(value, Value::text))?;
        set(&mut self.site_hook, table, "site_hook", Value::flag)?;
        set(&mut self.needs_utf8, table, "needs_utf8", Value::flag)?;
        set(&mut self.reserves_addresses, table, "reserves_addresses", Value::flag)?;
        let required = [
            ("extensions", "[\"go\"]", &self.extensions),
            ("run", "\"{build}/program\"", &self.run),
        ];
        match required.into_iter().find(|(.., given)| given.is_empty()) {
            Some((key, example, _)) => {
                Err(table.error(msg!("key-missing", key = key, example = example)))
            }
            None => Ok(()),
        }
    }
}

fn command(value: &Value) -> Result<Vec<String>> {
    shlex::split(&value.text()?).ok_or_else(|| value.error(msg!("call-bad")))
}

fn extensions(value: &Value) -> Result<Vec<String>> {
    Ok(value
        .texts()?
        .iter()
        .map(|extension| extension.trim_start_matches('.').to_lowercase())
        .collect())
}

/// Every known language. Where two share an extension, the first has it.
#[derive(Clone, Debug)]
pub struct Languages(Vec<Arc<Language>>);

impl Languages {
    pub(crate) fn builtin() -> Result<Self> {
        let text = include_str!("../../languages/builtin.toml").to_owned();
        let mut languages = Self(Vec::new());
        languages.update(Value::parse("builtin.toml".into(), text)?.require("languages", "")?)?;
        Ok(languages)
    }

    pub(crate) fn update(&mut self, tables: &Value) -> Result<()> {
        for table in tables.entries()? {
            let position =
                self.0.iter().position(|language| language.id == table.key).unwrap_or_else(|| {
                    let (id, name) = (table.key.clone(), table.key.clone());
                    self.0.push(Arc::new(Language {
                        id,
                        name,
                        time_factor: 1.0,
                        keep: vec!["*".to_owned()],
                        ..Language::default()
                    }));
                    self.0.len() - 1
                });
            Arc::make_mut(&mut self.0[position]).update(table)?;
        }
        Ok(())
    }

    pub fn all(&self) -> &[Arc<Language>] {
        &self.0
    }

    /// By id, alias or extension.
    pub fn named(&self, name: &str) -> Result<&Arc<Language>> {
        let lower = name.to_lowercase();
        let by_id = self.0.iter().find(|language| language.id == name || language.id == lower);
        let by_alias = || {
            self.0.iter().find(|language| {
                language.aliases.contains(&lower) || language.extensions.contains(&lower)
            })
        };
        by_id.or_else(by_alias).ok_or_else(|| {
            Error::user(msg!("language-unknown", name = name))
                .suggest(name, self.0.iter().map(|language| &language.id))
        })
    }

    /// The language called `name`, or else that of the file's extension.
    pub fn for_file(&self, file: &Path, name: Option<&str>) -> Result<&Arc<Language>> {
        if let Some(name) = name {
            return self.named(name);
        }
        self.0.iter().find(|language| language.owns(&file.to_string_lossy())).ok_or_else(|| {
            let ids: Vec<_> = self.0.iter().map(|language| language.id.as_str()).collect();
            Error::user(msg!("extension-unknown", languages = ids.join(", "))).in_file(file)
        })
    }
}
