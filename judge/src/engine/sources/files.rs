//! Adds one file to a program.

use agon_sandbox::ByteSize;

use super::source_text::{for_compiler, is_testlib};
use crate::engine::Context;
use crate::model::{Error, Folder, Program, Result, msg};

const MAX_FILE: ByteSize = ByteSize::mib(64);

pub fn add_source(context: &Context, program: &mut Program, name: &str, text: &[u8]) -> Result<()> {
    let blob = context.store().put_bytes(&for_compiler(&program.language, name, text))?;
    program.files.push((name.to_owned(), blob));
    Ok(())
}

/// Under its own name, as source or else as data.
pub fn add_file(
    context: &Context,
    program: &mut Program,
    folder: &Folder,
    file: &str,
) -> Result<()> {
    let refuse = |message| Err(Error::user(message).in_file(&folder.path_of(file)));
    if file.starts_with(['-', '@']) {
        return refuse(msg!("file-name-bad", name = file));
    }
    // A build script's language is not known, and it may use testlib too.
    if program.language.owns(file) || program.language.is_header(file) || is_testlib(file) {
        return add_source(context, program, file, &folder.read(file, MAX_FILE)?);
    }
    let blob = context.store().put(folder.open(file)?)?;
    if blob.size > MAX_FILE.0 {
        return refuse(msg!("file-too-large", limit = MAX_FILE));
    }
    program.data.push(file.to_owned());
    program.files.push((file.to_owned(), blob));
    Ok(())
}
