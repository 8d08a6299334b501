//! The Rust kit as a library, built once for each toolchain.

use std::path::PathBuf;

use super::step::{Step, words};
use crate::engine::Context;
use crate::model::{Error, Kit, Language, Result, kit, msg};

const COMMAND: &str =
    "rustc --edition 2024 -O -C embed-bitcode=no --crate-type rlib --crate-name kit lib.rs";

/// Adds the kit to the step that builds a Rust program.
pub fn link(context: &Context, language: &Language, step: &mut Step) -> Result<()> {
    // rustc moves a library out of a temporary folder, and Landlock 1 forbids every such move.
    if context.confinement()?.landlock_version() == 1 {
        let (_, source) = &mut step.files[0];
        let whole = kit::joined_with(&context.store().read_text(source)?);
        *source = context.store().put_bytes(whole.as_bytes())?;
        return Ok(());
    }
    let folder = built(context, language)?;
    step.command.extend(["--extern".to_owned(), format!("kit={}/libkit.rlib", folder.display())]);
    step.readable.push(folder);
    Ok(())
}

fn built(context: &Context, language: &Language) -> Result<PathBuf> {
    let mut step = Step { command: words(COMMAND), keep: words("libkit.rlib"), ..Step::default() };
    for &(name, text) in Kit::Rust.files() {
        step.files.push((name.to_owned(), context.store().put_bytes(text.as_bytes())?));
    }
    match step.run(context, language)? {
        Ok(library) => Ok(library.folder.clone()),
        Err(log) if log.contains("edition") => Err(Error::user(msg!("kit-needs-newer-rust", log))),
        Err(log) => Err(Error::judge(msg!("kit-does-not-build", log = log.trim_end()))),
    }
}
