//! Lays out a build with checks, its sources and one input, and says how to open them in gdb.

use std::fs::File;

use crate::engine::run::Executable;
use crate::engine::store::{Key, SystemFiles};
use crate::engine::{Context, capture};
use crate::model::{Diagnosis, Result, msg};

const SCRIPT: &str = "start.gdb";
/// Where the input is kept, unless the problem names a file.
pub const INPUT: &str = "input.txt";
/// A fault must raise a signal for gdb to stop at it, and finding leaks does not work under gdb.
/// The usual stack of 8 MiB would overflow where Agon's does not.
const SETUP: &str = "\
set environment ASAN_OPTIONS=detect_leaks=0:abort_on_error=1
set environment UBSAN_OPTIONS=abort_on_error=1
set exec-wrapper sh -c 'ulimit -S -s 2097152 2>/dev/null; exec \"$0\"'
";

/// `None` for a language that gdb does not debug. With `runs`, gdb goes straight to the fault.
pub fn note(
    context: &Context,
    checked: &Executable,
    (input_name, input): (&str, File),
    runs: bool,
) -> Result<Option<Diagnosis>> {
    let program = &checked.program;
    let [command] = &program.language.run[..] else { return Ok(None) };
    let Some(name) = command.strip_prefix("{build}/").filter(|_| !context.cache_is_temporary())
    else {
        return Ok(None);
    };
    let variables = program.options.environment().into_iter();
    let variables: String =
        variables.map(|(name, value)| format!("set environment {name}={value}\n")).collect();
    let script = format!("file {name}\n{SETUP}{variables}set args < {}\n", quoted(input_name));

    let store = context.store();
    let mut files = store.open_all(&program.files)?;
    files.push((name.to_owned(), File::open(checked.build.folder.join(name))?));
    files.push((input_name.to_owned(), input));
    files.push((SCRIPT.to_owned(), capture::holding(script.as_bytes())?));
    // Kept as a build is, so that it is trimmed with the rest of the cache.
    let key = Key::new("debugger", ());
    let kept = store.keep_build(&key, files, Default::default(), SystemFiles::default())?;

    let folder = quoted(&kept.folder.to_string_lossy());
    let start = if runs { " -ex run -ex 'backtrace 30'" } else { "" };
    let command = format!("gdb -q -cd {folder} -x {SCRIPT}{start}");
    let source = &program.files[0].0;
    Ok(Some(Diagnosis::new(&msg!("debugger", source, command), context.locale)))
}

fn quoted(word: &str) -> String {
    shlex::try_quote(word).unwrap_or_default().into_owned()
}
