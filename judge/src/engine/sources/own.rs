//! Adds the user's own headers, modules, macros and standard to a program.
//!
//! Headers may lie anywhere, so each gets a name of ours beside the source, and the `#include`
//! lines are changed to match. No line moves.

use super::files::add_source;
use super::source_text::for_compiler;
use crate::engine::Context;
use crate::model::directives::HeaderName;
use crate::model::file_name::stem;
use crate::model::own_build::{Includes, OwnBuild, OwnFile, OwnNames};
use crate::model::{Program, Result, Source};

/// `sitecustomize.py` puts this folder on Python's path.
const MODULES: &str = "agon_modules";
const DEBUG_MACRO: &str = "LOCAL";

/// `program` was made from `source`. Its other files are the problem's, and a header among them
/// is used in place of the user's copy.
pub fn add_to_submission(
    context: &Context,
    program: &mut Program,
    source: &Source,
    is_exam: bool,
) -> Result<()> {
    program.own = Some(Box::default());
    if source.has_checks {
        program.has_checks = true;
        program.options.define(DEBUG_MACRO);
    }
    let provided: Vec<_> = program.files[1..].iter().map(|(name, _)| name.clone()).collect();
    match &source.own {
        Some(own) if !is_exam => add(context, program, (&source.text, own), &provided),
        _ => Ok(()),
    }
}

/// For a program that the user wrote in place of a problem's, such as a generator.
pub fn add_to_tool(context: &Context, program: &mut Program, source: &Source) -> Result<()> {
    let Some(own) = &source.own else { return Ok(()) };
    add(context, program, (&source.text, own), &[])
}

fn add(
    context: &Context,
    program: &mut Program,
    (text, own): (&[u8], &OwnBuild),
    provided: &[String],
) -> Result<()> {
    let names: Vec<_> = own.files.iter().enumerate().map(name_in_build).collect();
    if !own.includes.is_empty() {
        let text = renamed(text, &own.includes, &names, provided);
        let (name, blob) = &mut program.files[0];
        *blob = context.store().put_bytes(&for_compiler(&program.language, name, &text))?;
    }
    for (file, name) in own.files.iter().zip(&names) {
        let text = renamed(&file.text, &file.includes, &names, provided);
        add_source(context, program, name, &for_compiler(&program.language, &file.path, &text))?;
    }
    let paths = names.into_iter().zip(own.files.iter().map(|file| file.path.clone())).collect();
    let (flags, refused) = (own.flags.clone(), own.refused.clone());
    program.own = Some(Box::new(OwnNames { are_allowed: true, paths, flags, refused }));
    for given in &own.flags.macros {
        program.options.define(given);
    }
    if let Some(standard) = &own.flags.standard {
        program.options.standards = vec![standard.clone()];
    }
    Ok(())
}

fn name_in_build((position, file): (usize, &OwnFile)) -> String {
    if let Some(module) = &file.module {
        return format!("{MODULES}/{module}");
    }
    let letters = stem(&file.path).chars().filter(|c| c.is_ascii_alphanumeric() || *c == '_');
    format!("agon{position}_{}.h", letters.take(40).collect::<String>())
}

fn renamed(text: &[u8], includes: &Includes, names: &[String], provided: &[String]) -> Vec<u8> {
    let mut changed = Vec::new();
    let mut copied = 0;
    let headers = if includes.is_empty() { Vec::new() } else { HeaderName::all_in(text) };
    for header in headers.iter().filter(|header| provided.iter().all(|name| name != header.path()))
    {
        if let Some(&position) = includes.get(&header.spelling) {
            changed.extend(&text[copied..header.span.start]);
            changed.extend(format!("\"{}\"", names[position]).bytes());
            copied = header.span.end;
        }
    }
    changed.extend(&text[copied..]);
    changed
}
