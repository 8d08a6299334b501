//! Reads the definitions of languages: the built-in ones, and those of the user's settings.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Value;
use crate::model::language::Sampler;
use crate::model::units::parse_size;
use crate::model::{Language, Languages, Result, msg};

#[rustfmt::skip]
const KEYS: [&str; 35] = [
    "name", "extensions", "time_factor", "memory_extra", "starter", "aliases", "headers", "install",
    "locate", "also_needs", "readable", "named_by_class", "compile", "static_flags",
    "allocation_hook", "precompile", "precompile_debug", "debug", "run", "keep", "env",
    "out_of_memory", "hello", "define", "define_at_run", "standards", "files", "site_hook",
    "debug_flags", "debug_at_run", "sampler", "sampler_flags",
    "needs_utf8", "reserves_addresses", "static_check",
];

/// Takes the keys that the table gives, and keeps the rest.
fn update_language(language: &mut Language, table: &Value) -> Result<()> {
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
    table.get("compile").inspect(|_| language.precompile.clear());
    table.get("debug").inspect(|_| language.precompile_debug.clear());
    // These flags go right after the program's name, where another program may not want them.
    if table.optional("run", command)?.is_some_and(|run| run.first() != language.run.first()) {
        language.define_at_run.clear();
        language.debug_at_run.clear();
    }
    set(&mut language.name, table, "name", Value::text)?;
    set(&mut language.extensions, table, "extensions", extensions)?;
    set(&mut language.time_factor, table, "time_factor", |value| match value.number()? {
        factor @ 0.1..=100.0 => Ok(factor),
        _ => Err(value.error(msg!("time-factor-bad"))),
    })?;
    set(&mut language.memory_extra, table, "memory_extra", |value| value.parsed(parse_size))?;
    set(&mut language.starter, table, "starter", some_text)?;
    set(&mut language.aliases, table, "aliases", Value::texts)?;
    set(&mut language.headers, table, "headers", extensions)?;
    set(&mut language.install, table, "install", Value::text)?;
    set(&mut language.locate, table, "locate", |value| map(value, command))?;
    set(&mut language.also_needs, table, "also_needs", Value::texts)?;
    set(&mut language.readable, table, "readable", Value::texts)?;
    set(&mut language.named_by_class, table, "named_by_class", Value::flag)?;
    set(&mut language.compile, table, "compile", command)?;
    set(&mut language.static_flags, table, "static_flags", command)?;
    set(&mut language.static_check, table, "static_check", some_text)?;
    set(&mut language.allocation_hook, table, "allocation_hook", Value::flag)?;
    set(&mut language.precompile, table, "precompile", command)?;
    set(&mut language.precompile_debug, table, "precompile_debug", command)?;
    set(&mut language.debug, table, "debug", command)?;
    set(&mut language.debug_flags, table, "debug_flags", command)?;
    set(&mut language.debug_at_run, table, "debug_at_run", command)?;
    set(&mut language.sampler, table, "sampler", sampler)?;
    set(&mut language.sampler_flags, table, "sampler_flags", command)?;
    set(&mut language.run, table, "run", command)?;
    set(&mut language.keep, table, "keep", Value::texts)?;
    set(&mut language.env, table, "env", |value| map(value, Value::text))?;
    set(&mut language.out_of_memory, table, "out_of_memory", Value::texts)?;
    set(&mut language.hello, table, "hello", some_text)?;
    set(&mut language.define, table, "define", command)?;
    set(&mut language.define_at_run, table, "define_at_run", command)?;
    set(&mut language.standards, table, "standards", |value| map(value, command))?;
    set(&mut language.files, table, "files", |value| map(value, Value::text))?;
    set(&mut language.site_hook, table, "site_hook", Value::flag)?;
    set(&mut language.needs_utf8, table, "needs_utf8", Value::flag)?;
    set(&mut language.reserves_addresses, table, "reserves_addresses", Value::flag)?;
    let missing = |key: &str, example: &str| Err(table.error(msg!("key-missing", key, example)));
    if language.extensions.is_empty() {
        return missing("extensions", "[\"go\"]");
    }
    if language.run.is_empty() { missing("run", "\"{build}/program\"") } else { Ok(()) }
}

fn command(value: &Value) -> Result<Vec<String>> {
    shlex::split(&value.text()?).ok_or_else(|| value.error(msg!("call-bad")))
}

fn sampler(value: &Value) -> Result<Sampler> {
    match value.text()?.as_str() {
        "none" => Ok(Sampler::None),
        "native" => Ok(Sampler::Native),
        "python" => Ok(Sampler::Python),
        "pypy" => Ok(Sampler::PyPy),
        "java" => Ok(Sampler::Java),
        _ => Err(value.error(msg!("sampler-unknown"))),
    }
}

fn extensions(value: &Value) -> Result<Vec<String>> {
    Ok(value.texts()?.iter().map(|one| one.trim_start_matches('.').to_lowercase()).collect())
}

pub fn builtin() -> Result<Languages> {
    let text = include_str!("../../languages/builtin.toml").to_owned();
    let mut languages = Languages(Vec::new());
    update(&mut languages, Value::parse("builtin.toml".into(), text)?.require("languages", "")?)?;
    Ok(languages)
}

/// Changes the languages that the tables name, and adds those that are new.
pub fn update(Languages(known): &mut Languages, tables: &Value) -> Result<()> {
    for table in tables.entries()? {
        let position = known.iter().position(|language| language.id == table.key);
        let position = position.unwrap_or(known.len());
        if position == known.len() {
            known.push(Arc::new(Language {
                id: table.key.clone(),
                name: table.key.clone(),
                time_factor: 1.0,
                keep: vec!["*".to_owned()],
                ..Language::default()
            }));
        }
        update_language(Arc::make_mut(&mut known[position]), table)?;
    }
    Ok(())
}
