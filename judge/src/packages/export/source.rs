//! Joins a program, the kit, its headers and an adapter into one source file.

use std::collections::{BTreeMap, HashSet};

use crate::model::kit;

const C_ADAPTER: &str = include_str!("../../../kit/adapters/adapter.h");
const RUST_ADAPTER: &str = include_str!("../../../kit/adapters/adapter.rs");
const PYTHON_ADAPTER: &str = include_str!("../../../kit/adapters/adapter.py");

/// An adapter's constants, under their names in lower case.
pub struct Settings {
    pub texts: Vec<(&'static str, String)>,
    pub lists: Vec<(&'static str, Vec<String>)>,
}

/// For C and C++.
pub fn c(settings: &Settings, main: &str, headers: &BTreeMap<String, String>) -> String {
    let literal = |text: &String| {
        let byte = |byte: u8| match byte {
            b' '..=b'~' if !b"\"\\?".contains(&byte) => char::from(byte).to_string(),
            _ => format!("\\{byte:03o}"),
        };
        format!("\"{}\"", text.bytes().map(byte).collect::<String>())
    };
    let mut lines = String::new();
    for (name, text) in &settings.texts {
        lines += &format!("static const char agon_{name}[] = {};\n", literal(text));
    }
    for (name, list) in &settings.lists {
        let items: String = list.iter().map(|item| literal(item) + ", ").collect();
        lines += &format!("static const char* const agon_{name}[] = {{{items}NULL}};\n");
    }
    with_settings(C_ADAPTER, &lines) + "\n" + &with_headers(main, headers, &mut HashSet::new())
}

fn with_headers<'h>(
    text: &str,
    headers: &'h BTreeMap<String, String>,
    done: &mut HashSet<&'h str>,
) -> String {
    let mut whole = String::new();
    for line in text.lines() {
        let directive =
            line.trim_start().strip_prefix('#').map(str::trim_start).unwrap_or_default();
        let included =
            directive.strip_prefix("include").and_then(|rest| rest.split(['"', '<', '>']).nth(1));
        match included.and_then(|name| headers.get_key_value(name)) {
            Some((name, header)) if done.insert(name) => {
                whole += &with_headers(header, headers, done)
            }
            None if directive.trim_end() != "pragma once" => whole += &format!("{line}\n"),
            _ => {}
        }
    }
    whole
}

pub fn rust(settings: &Settings, main: &str, links_kit: bool, edition: &str) -> String {
    let mut lines = String::new();
    for (name, text) in &settings.texts {
        lines += &format!("const {}: &str = {text:?};\n", name.to_uppercase());
    }
    for (name, list) in &settings.lists {
        lines += &format!("const {}: &[&str] = &{list:?};\n", name.to_uppercase());
    }
    let mut adapter = with_settings(RUST_ADAPTER, &lines);
    if edition == "2021" {
        // A judge's compiler is often too old for these spellings.
        adapter = adapter.replace("unsafe extern", "extern");
        adapter = adapter
            .replace("unsafe(link_section = \".init_array\")", "link_section = \".init_array\"");
    }
    let mut whole = if links_kit { kit::joined_with(main) } else { main.to_owned() };
    whole += &format!("\n#[allow(unused_unsafe)]\nmod agon_adapter {{\n{adapter}}}\n");
    whole
}

/// `modules` are run in order, so the last is `__main__`.
pub fn python(settings: &Settings, modules: &[(&str, &str)]) -> String {
    let mut lines = String::new();
    for (name, text) in &settings.texts {
        lines += &format!("{} = {}\n", name.to_uppercase(), serde_json::json!(text));
    }
    for (name, list) in &settings.lists {
        lines += &format!("{} = {}\n", name.to_uppercase(), serde_json::json!(list));
    }
    lines += "SOURCES = {}\n";
    for (name, text) in modules {
        let text = text.replace('\\', "\\\\").replace("'''", "\\'\\'\\'");
        lines += &format!("SOURCES[{}] = '''\\\n{text}\n'''\n", serde_json::json!(name));
    }
    with_settings(PYTHON_ADAPTER, &lines)
}

/// Replaces the lines between the adapter's two marks.
fn with_settings(adapter: &str, settings: &str) -> String {
    let start = adapter.find(" Settings.\n").map_or(0, |at| at + " Settings.\n".len());
    let mark = adapter.find(" End of settings.").unwrap_or(start);
    let end = adapter[..mark].rfind('\n').map_or(start, |at| at + 1);
    [&adapter[..start], settings, &adapter[end..]].concat()
}
