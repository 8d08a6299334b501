//! Precompiled prologues: which one a program can use, and which few are built and kept.

use serde::{Deserialize, Serialize};

use super::prologue::{self, HEADER, Headers};
use super::step::{Precompiled, Step};
use crate::engine::Context;
use crate::engine::parallel::lock;
use crate::engine::store::Key;
use crate::model::{Blob, Fault, HeaderRecipe, Program, Result};

/// Each takes over 100 MB. One template can need four: with and without checks and `LOCAL`.
const MOST_KEPT: usize = 6;
const MOST_OTHERS_REMEMBERED: usize = 10;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Entry {
    recipe: HeaderRecipe,
    state: State,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
enum State {
    /// Only someone who is editing wins back the cost, so it waits for a different source.
    SeenIn(Blob),
    Wanted,
    /// It has errors or warnings, which the ordinary build will show.
    Failed,
}

/// `command` is one of the language's commands that precompile, and `flags` are the build's own.
pub fn for_program(
    context: &Context,
    program: &Program,
    source: &[u8],
    (command, flags): (&[String], &[String]),
) -> Result<Option<Precompiled>> {
    if command.is_empty() || program.own.is_none() {
        return Ok(None);
    }
    let store = context.store();
    let (name, source_blob) = &program.files[0];
    let mut headers = Headers::new();
    for (name, blob) in program.files.iter().filter(|(name, _)| program.language.is_header(name)) {
        headers.insert(name, store.read(blob)?);
    }
    let Some(split) = prologue::split(name, source, &headers) else { return Ok(None) };
    let mut files = vec![(HEADER.to_owned(), store.put_bytes(&split.header)?)];
    files.extend(program.files.iter().filter(|(name, _)| split.uses.contains(&&name[..])).cloned());
    let command = command.iter().map(|word| word.replace("{main}", HEADER));
    // A warning would be given once, to nobody.
    let command = command.chain(flags.iter().cloned()).chain(["-Werror".to_owned()]).collect();
    let recipe = HeaderRecipe { language: program.language.id.clone(), command, files };
    let step = step(&recipe);
    lock(&context.prologues).push((recipe, source_blob.clone()));
    Ok(Some(Precompiled { step, rest: Some(split.rest) }))
}

/// Remembers the prologues that this request has met, and says whether one should now be built.
pub fn note_those_met(context: &Context) -> Result<bool> {
    let met = std::mem::take(&mut *lock(&context.prologues));
    if met.is_empty() {
        return Ok(false);
    }
    let before = entries(context);
    let mut entries = before.clone();
    let mut is_missing = false;
    for (recipe, source) in met {
        let known = entries.extract_if(.., |entry| entry.recipe == recipe).last();
        let state = match known.map(|entry| entry.state) {
            Some(State::SeenIn(first)) if first != source => State::Wanted,
            state => state.unwrap_or(State::SeenIn(source)),
        };
        is_missing |= state == State::Wanted && !is_built(context, &recipe)?;
        entries.insert(0, Entry { recipe, state });
    }
    if entries != before {
        keep_latest(context, entries)?;
    }
    Ok(is_missing)
}

/// Builds the wanted ones that are missing, and says whether there were any.
pub fn build_wanted(context: &Context) -> Result<bool> {
    let mut were_missing = false;
    for Entry { recipe, state } in entries(context) {
        let Ok(language) = context.languages().named(&recipe.language) else { continue };
        if state != State::Wanted || is_built(context, &recipe)? {
            continue;
        }
        were_missing = true;
        match step(&recipe).run(context, language) {
            Ok(Ok(_)) => {}
            Ok(Err(_)) => mark_failed(context, &recipe)?,
            // Its files were trimmed away. They are stored again when it is next met.
            Err(error) if error.fault() == Fault::DamagedCache => {}
            Err(error) => return Err(error),
        }
    }
    Ok(were_missing)
}

fn mark_failed(context: &Context, recipe: &HeaderRecipe) -> Result<()> {
    let mut entries = entries(context);
    for entry in entries.iter_mut().filter(|entry| entry.recipe == *recipe) {
        entry.state = State::Failed;
    }
    keep_latest(context, entries)
}

fn keep_latest(context: &Context, entries: Vec<Entry>) -> Result<()> {
    let (mut wanted, mut others): (Vec<_>, Vec<_>) =
        entries.into_iter().partition(|entry| entry.state == State::Wanted);
    for old in wanted.split_off(wanted.len().min(MOST_KEPT)) {
        if let Ok(key) = key(context, &old.recipe) {
            context.store().remove_build(&key);
        }
    }
    others.truncate(MOST_OTHERS_REMEMBERED);
    Ok(context.store().remember(&list_key(), &[wanted, others].concat())?)
}

/// The latest of each state first.
fn entries(context: &Context) -> Vec<Entry> {
    context.store().recall(&list_key()).unwrap_or_default()
}

fn list_key() -> Key {
    Key::new("prologues", ())
}

fn is_built(context: &Context, recipe: &HeaderRecipe) -> Result<bool> {
    Ok(context.store().unchecked_build(&key(context, recipe)?).is_some())
}

fn key(context: &Context, recipe: &HeaderRecipe) -> Result<Key> {
    step(recipe).key(context, context.languages().named(&recipe.language)?)
}

fn step(HeaderRecipe { command, files, .. }: &HeaderRecipe) -> Step {
    // The compiler falls back on the text when it cannot use the precompiled form.
    let keep = vec![HEADER.to_owned(), format!("{HEADER}.gch")];
    Step { command: command.clone(), files: files.clone(), keep, ..Step::default() }
}
