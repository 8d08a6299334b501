//! Programs of several files: a folder, and what `include/` adds to a solution.

use std::sync::Arc;

use super::files::add_file;
use super::java;
use crate::engine::Context;
use crate::model::file_name::stem;
use crate::model::submission::read_source;
use crate::model::{Error, Folder, Language, Problem, Program, Result, msg};

/// A folder's files, the one that it starts in first.
pub struct Sources {
    pub language: Arc<Language>,
    pub files: Vec<String>,
}

/// The files of a file or a folder, by their paths from `path`.
pub fn find(
    context: &Context,
    folder: &Folder,
    path: &str,
    language: Option<&str>,
    main: Option<&str>,
) -> Result<Sources> {
    if folder.has_file(path) {
        let language = Arc::clone(context.languages().for_file(&folder.path_of(path), language)?);
        return read_source(folder, path).map(|_| Sources { language, files: Vec::new() });
    }
    let fault = |message| Error::user(message).in_file(&folder.path_of(path));
    let folder = folder.join(path);
    let mut files = folder.files_below("")?;
    let mut found: Vec<_> =
        files.iter().flat_map(|file| context.languages().for_file(file.as_ref(), None)).collect();
    found.dedup_by_key(|language| &language.id);
    let language = match (language, &found[..]) {
        (Some(name), _) => context.languages().named(name)?,
        (None, [language]) => language,
        (None, _) => return Err(fault(msg!("folder-language-unclear"))),
    };
    let own: Vec<_> = (0..files.len()).filter(|&at| language.owns(&files[at])).collect();
    let starts_itself = |at: &&usize| {
        if language.named_by_class {
            folder.read_text(&files[**at]).is_ok_and(|text| text.contains("void main"))
        } else {
            !language.compile.iter().chain(&language.run).any(|word| word.contains("{main}"))
        }
    };
    let first = match main {
        Some(main) => own
            .iter()
            .find(|&&at| files[at] == main || main.rsplit('.').next() == Some(stem(&files[at]))),
        None if own.len() == 1 => own.first(),
        None => {
            own.iter().find(|&&at| is_main(&files[at])).or_else(|| own.iter().find(starts_itself))
        }
    };
    files.swap(0, *first.ok_or_else(|| fault(msg!("folder-main-unclear")))?);
    Ok(Sources { language: Arc::clone(language), files })
}

/// Its files keep their names.
pub fn program(
    context: &Context,
    folder: &Folder,
    path: &str,
    language: Option<&str>,
    main: Option<&str>,
) -> Result<Program> {
    let sources = find(context, folder, path, language, main)?;
    let mut program = Program::new(&sources.language);
    for file in &sources.files {
        add_file(context, &mut program, &folder.join(path), file)?;
    }
    program.main = start_in(context, &program, 0)?;
    Ok(program)
}

/// Joins a solution with `include/LANGUAGE/`, or else `include/default/`.
pub fn include(context: &Context, problem: &Problem, program: &mut Program) -> Result<()> {
    let language = Arc::clone(&program.language);
    let is_own = |name: &&String| {
        let named = context.languages().named(name);
        named.is_ok_and(|named| named.extensions[0] == language.extensions[0])
    };
    let default = || problem.includes.iter().find(|name| *name == "default");
    let Some(name) = problem.includes.iter().find(is_own).or_else(default) else { return Ok(()) };
    let folder = problem.folder.join("include").join(name);
    for file in folder.files_below("")? {
        if file == program.files[0].0 && language.named_by_class {
            return Err(Error::user(msg!("grader-name-clash", file)));
        }
        program.files.retain(|(name, _)| *name != file);
        add_file(context, program, &folder, &file)?;
        if language.owns(&file) && is_main(&file) {
            program.main = start_in(context, program, program.files.len() - 1)?;
        }
    }
    // A driver may look beside itself for the submission, and must not find our files.
    if language.uses_python_support() {
        let names = program.files.iter_mut().map(|(name, _)| name).chain([&mut program.main]);
        names.filter(|name| language.owns(name)).for_each(|name| name.insert_str(0, "source/"));
    }
    Ok(())
}

fn is_main(file: &str) -> bool {
    matches!(stem(file).to_lowercase().as_str(), "main" | "__main__")
}

/// The `main` of a program that starts in the file at this position.
fn start_in(context: &Context, program: &Program, position: usize) -> Result<String> {
    let (name, source) = &program.files[position];
    if !program.language.named_by_class {
        return Ok(name.clone());
    }
    Ok(java::classes(&context.store().read_text(source)?, stem(name)).main)
}
