//! Stores the files of a solution or of a problem's program, laid out as its compiler will see them.

mod files;
pub mod folder;
pub mod java;
pub mod join;
pub mod own;
mod script;
pub mod source_text;

use std::path::Path;
use std::sync::Arc;

use self::files::add_source;
use super::Context;
use crate::model::file_name::stem;
use crate::model::limits::MAX_SOURCE;
use crate::model::problem::{GRADERS, SOLUTION};
use crate::model::submission::read_source;
use crate::model::{
    BuildOptions, BuildWith, Call, Error, Folder, Kit, Language, Problem, Program, Result,
    Solution, Source, Tool, kit, msg,
};

/// One source file under a name of our choosing, so that no file name reaches a command line.
pub fn program(
    context: &Context,
    language: &Arc<Language>,
    name: &str,
    text: &[u8],
) -> Result<Program> {
    program_saved_as(context, language, name, "", text)
}

/// `saved_as` is the user's own name for the file, which may tell the class to start.
pub fn program_saved_as(
    context: &Context,
    language: &Arc<Language>,
    name: &str,
    saved_as: &str,
    text: &[u8],
) -> Result<Program> {
    let mut program = Program::new(language);
    let mut file = format!("{name}.{}", language.extensions[0]);
    program.main.clone_from(&file);
    if language.named_by_class {
        let classes = java::classes(&String::from_utf8_lossy(text), stem(saved_as));
        file = format!("{}.{}", classes.file_stem, language.extensions[0]);
        program.main = classes.main;
    }
    add_source(context, &mut program, &file, text)?;
    Ok(program)
}

/// A student's solution, joined with the problem's grader if it has one.
pub fn solution(context: &Context, problem: &Problem, source: &Source) -> Result<Program> {
    let mut program = source_with_grader(context, problem, source)?;
    own::add_to_submission(context, &mut program, source, problem.rules.exam)?;
    Ok(program)
}

/// A student's program that has no problem.
pub fn alone(context: &Context, source: &Source) -> Result<Program> {
    let Source { language, text, name, .. } = source;
    let mut program = program_saved_as(context, language, SOLUTION, name, text)?;
    own::add_to_submission(context, &mut program, source, false)?;
    Ok(program)
}

fn source_with_grader(context: &Context, problem: &Problem, source: &Source) -> Result<Program> {
    let Source { language, text, name, .. } = source;
    let program = program_saved_as(context, language, problem.solution_stem(language), name, text)?;
    with_grader(context, problem, program)
}

/// One of the problem's own solutions, which is a file or a folder.
pub fn stored_solution(
    context: &Context,
    problem: &Problem,
    file: &str,
    language: Option<&str>,
    main: Option<&str>,
) -> Result<Program> {
    if let Some(source) = problem.own_source(file) {
        return solution(context, problem, source);
    }
    let folder = &problem.folder_of(file);
    let program = if has_files_in(folder, file) {
        let program = folder::program(context, folder, file, language, main)?;
        with_grader(context, problem, program)?
    } else {
        let language = context.languages().for_file(&folder.path_of(file), language)?;
        let text = read_source(folder, file)?;
        source_with_grader(context, problem, &Source::new(language, file, text))?
    };
    Ok(Program { options: problem.build_options_of(file), ..program })
}

/// One that `expected.toml` declares.
pub fn declared_solution(
    context: &Context,
    problem: &Problem,
    solution: &Solution,
) -> Result<Program> {
    let Solution { language, main, .. } = solution;
    stored_solution(context, problem, &solution.file(), language.as_deref(), main.as_deref())
}

/// A generator, validator, checker or interactor.
pub fn tool(
    context: &Context,
    folder: &Folder,
    call: &Call,
    options: BuildOptions,
) -> Result<Tool> {
    let program = if script::is_at(folder, &call.file) {
        script::program(context, folder, &call.file)?
    } else if has_files_in(folder, &call.file) {
        folder::program(context, folder, &call.file, None, None)?
    } else {
        one_file_tool(context, folder, &call.file)?
    };
    let origin = folder.path_of(&call.file).display().to_string();
    Ok(Tool { program: Program { options, ..program }, args: call.args.clone(), origin })
}

/// Whether a file or folder is in a language that Agon knows, or has scripts.
pub fn is_tool(context: &Context, folder: &Folder, path: &str) -> bool {
    script::is_at(folder, path) || folder::find(context, folder, path, None, None).is_ok()
}

fn has_files_in(folder: &Folder, path: &str) -> bool {
    !folder.has_file(path) && folder.list(path).is_ok_and(|files| !files.is_empty())
}

fn with_grader(context: &Context, problem: &Problem, mut joined: Program) -> Result<Program> {
    let language = Arc::clone(&joined.language);
    joined.may_fork = problem.processes;
    joined.options = problem.build_options.clone();
    let grader = problem.grader_for(&language)?;
    let is_starter = |file: &str| stem(file).eq_ignore_ascii_case(SOLUTION);
    let belongs = |file: &&String| {
        if language.owns(file) { !is_starter(file) } else { language.is_header(file) }
    };
    for file in problem.graders.iter().filter(belongs) {
        let text = problem.folder.read(&format!("graders/{file}"), MAX_SOURCE)?;
        if Some(file) == grader && language.named_by_class {
            joined.main = program(context, &language, GRADERS[0], &text)?.main;
        } else if Some(file) == grader {
            joined.main.clone_from(file);
        }
        if *file == joined.files[0].0 {
            return Err(Error::user(msg!("grader-name-clash", file)));
        }
        add_source(context, &mut joined, file, &text)?;
    }
    folder::include(context, problem, &mut joined)?;
    Ok(joined)
}

/// With the headers that lie beside it or at the top of its problem, and the kit if it uses that.
fn one_file_tool(context: &Context, folder: &Folder, file: &str) -> Result<Program> {
    let language = context.languages().for_file(&folder.path_of(file), None)?;
    let text = read_source(folder, file)?;
    let mut program = program_saved_as(context, language, "main", file, &text)?;
    let mut add = |name: &str, text: &[u8]| {
        let is_new = program.files.iter().all(|(known, _)| known != name);
        if is_new { add_source(context, &mut program, name, text) } else { Ok(()) }
    };
    let kit = Kit::of(language);
    let mut used_kit = kit.filter(|kit| kit.is_used_by(&text));
    if !language.headers.is_empty() {
        let beside = Path::new(file).parent().unwrap_or(Path::new("")).to_string_lossy();
        for place in [&folder.join(&beside), folder] {
            for header in place.files_in("")?.iter().filter(|file| language.is_header(file)) {
                let text = place.read(header, MAX_SOURCE)?;
                used_kit = used_kit.or_else(|| kit.filter(|kit| kit.is_used_by(&text)));
                add(header, &text)?;
            }
        }
    }
    match used_kit {
        Some(Kit::Rust) => program.build_with = BuildWith::RustKit(kit::rust_digest()),
        Some(kit) => kit.files().iter().try_for_each(|(name, text)| add(name, text.as_bytes()))?,
        None => {}
    }
    Ok(program)
}
