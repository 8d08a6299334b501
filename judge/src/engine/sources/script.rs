//! Programs that build and start themselves: a folder with `build` or `run`, or a shell script.

use std::sync::Arc;

use super::files::{add_file, add_source};
use crate::engine::Context;
use crate::model::file_name::extension;
use crate::model::job::{SCRIPT_LANGUAGE, SHELL};
use crate::model::submission::read_source;
use crate::model::{Folder, Language, Languages, Program, Result};

const SCRIPTS: [&str; 2] = ["build", "run"];
/// Copied files are not executable, so `build` is given to the shell that it names.
const BUILD: &str = "if [ -f build ]; then if head -n 1 build | grep -q bash; then bash build; \
                     else sh build; fi || exit; fi; ls run >/dev/null";

pub fn is_at(folder: &Folder, path: &str) -> bool {
    let has_scripts = || SCRIPTS.iter().any(|script| folder.join(path).has_file(script));
    if folder.has_file(path) { extension(path) == "sh" } else { has_scripts() }
}

pub fn program(context: &Context, folder: &Folder, path: &str) -> Result<Program> {
    let store = context.store();
    let mut program = Program { may_fork: true, ..Program::new(&Arc::new(shell_language())) };
    if folder.has_file(path) {
        add_source(context, &mut program, "run", &read_source(folder, path)?)?;
    } else {
        let folder = folder.join(path);
        for file in folder.files_below("")? {
            add_file(context, &mut program, &folder, &file)?;
        }
    }
    let mut scripts = String::new();
    for (_, blob) in program.files.iter_mut().filter(|(name, _)| SCRIPTS.contains(&name.as_str())) {
        // No shell runs a script with CRLF.
        if let Ok(text) = String::from_utf8(store.read(blob)?) {
            *blob = store.put_bytes(text.replace("\r\n", "\n").as_bytes())?;
            scripts += &text;
        }
    }
    add_named_toolchains(Arc::make_mut(&mut program.language), &scripts, context.languages());
    Ok(program)
}

fn shell_language() -> Language {
    let command = |words: &[&str]| words.iter().map(|word| (*word).to_owned()).collect();
    Language {
        id: SCRIPT_LANGUAGE.to_owned(),
        name: "build/run".to_owned(),
        time_factor: 1.0,
        compile: command(&[SHELL, "-c", BUILD]),
        // The shell runs a script that has no `#!` line too.
        run: command(&[SHELL, "-c", "exec \"$0\" \"$@\"", "{build}/run"]),
        keep: command(&["*"]),
        ..Language::default()
    }
}

/// Lets the scripts reach the compilers and interpreters that they name.
fn add_named_toolchains(shell: &mut Language, scripts: &str, known: &Languages) {
    let words = || scripts.split(|c: char| c.is_whitespace() || c == '/');
    for language in known.all() {
        if language.programs().any(|program| words().any(|word| word == program)) {
            shell.also_needs.extend(language.programs().cloned());
            shell.locate.extend(language.locate.clone());
            shell.readable.extend(language.readable.clone());
        }
    }
}
