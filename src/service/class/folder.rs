//! The folder that holds a class: `class.sqlite`, and the coach's own `problems/`.

use std::fs::{DirBuilder, File, TryLockError};
use std::io;
use std::os::unix::fs::DirBuilderExt;
use std::path::Path;

use agon_judge::{Error, Level, Result};

use super::accounts::{self, Slip};
use crate::messages::msg;
use crate::record::database::Record;
use crate::service::context::Context;
use crate::service::user_files;

const DATABASE: &str = "class.sqlite";
pub const PROBLEMS: &str = "problems";
/// The protections that only measure. A busy machine may blur them, and they keep no secret.
const MEASURES: [&str; 3] = ["time", "memory", "ulimit"];

/// Makes the class, whole or not at all, and gives its coach's account. The folder may exist.
pub fn create(context: &Context, folder: &Path) -> Result<Slip> {
    let file = folder.join(DATABASE);
    if file.exists() {
        return Err(Error::user(msg!("class-exists")).in_file(folder));
    }
    let unwritable = |error: io::Error| Error::unwritable(folder, &error);
    // Only its owner can enter the one, or read the other.
    DirBuilder::new()
        .recursive(true)
        .mode(0o700)
        .create(folder.join(PROBLEMS))
        .map_err(unwritable)?;
    let draft = tempfile::NamedTempFile::new_in(folder).map_err(unwritable)?;
    let mut coach = {
        let record = Record::of_class(draft.path().to_owned())?;
        accounts::add(&Context { record, ..context.clone() }, &["Coach".to_owned()], true)?
    };
    draft.persist_noclobber(file).map_err(|failed| unwritable(failed.error))?;
    Ok(coach.slips.remove(0))
}

/// The context for work on the class in this folder, for no user yet.
pub fn open(context: &Context, folder: &Path) -> Result<Context> {
    let file = folder.join(DATABASE);
    if !file.metadata().is_ok_and(|file| file.is_file() && file.len() > 0) {
        return Err(Error::user(msg!("class-missing", folder = folder.display())).in_file(folder));
    }
    let record = Record::of_class(file)?;
    let app = context.app.for_class(folder, &folder.join(PROBLEMS)).into();
    Ok(Context { app, record, warns_of_unread_record: false, ..context.clone() })
}

/// Held by the one server of a class. The kernel lets go of it however that ends.
pub fn lock(folder: &Path) -> Result<File> {
    let lock = File::open(folder).map_err(|error| Error::unreadable(folder, &error))?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => Err(Error::user(msg!("class-served")).in_file(folder)),
        Err(TryLockError::Error(error)) => Err(Error::unreadable(folder, &error)),
    }
}

/// Tries the sandbox for real, since it is all that stands between a student and the database.
pub fn require_sandbox(context: &Context) -> Result<()> {
    let judge = context.judge()?;
    if judge.level()? == Level::None {
        return Err(Error::user(msg!("class-no-sandbox")));
    }
    let mut protections = judge.protections()?.into_iter();
    match protections.find(|one| !one.holds && !MEASURES.contains(&one.name)) {
        Some(gap) => Err(Error::user(msg!("class-sandbox-gap", protection = gap.description))),
        None => Ok(()),
    }
}

/// Writes a new file, whole or not at all.
pub fn back_up(class: &Context, file: &Path) -> Result<()> {
    let unwritable = |error: io::Error| Error::unwritable(file, &error);
    if file.exists() {
        return Err(unwritable(io::ErrorKind::AlreadyExists.into()));
    }
    let folder = user_files::resolved(&user_files::folder_of(file));
    let draft = tempfile::NamedTempFile::new_in(folder).map_err(unwritable)?;
    class.record.copy_into(draft.path()).map_err(|error| error.in_file(file))?;
    draft.as_file().sync_all().map_err(unwritable)?;
    draft.persist_noclobber(file).map(drop).map_err(|failed| unwritable(failed.error))
}
