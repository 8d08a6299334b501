//! Joins a source and the user's own files into one, for another judge.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use agon_judge::{Error, Result, Submission};
use serde::Serialize;

use super::context::Context;
use super::user_files;
use crate::messages::msg;

#[derive(Serialize)]
pub struct Bundled {
    /// The headers or modules that went into it.
    pub files: Vec<String>,
    /// The joined text, unless it was written to a file.
    pub source: Option<String>,
    pub output: Option<PathBuf>,
    /// The joined text, byte for byte.
    #[serde(skip)]
    pub bytes: Vec<u8>,
}

/// `submission` was read from `file`, and has its own files.
pub fn bundle(
    context: &Context,
    submission: &Submission,
    file: &Path,
    output: Option<&Path>,
) -> Result<Bundled> {
    if let Some((language, _)) = submission.source()
        && !language.takes_own_files()
    {
        return Err(Error::user(msg!("bundle-language", language = language.name)).in_file(file));
    }
    let bytes = submission.joined_source()?.unwrap_or_default().into_owned();
    let files: Vec<_> = submission.own_files().map(str::to_owned).collect();
    for reason in submission.files_left_out() {
        context.warn(reason, None);
    }
    if let Some(output) = output {
        let mut read = files.iter().map(Path::new).chain([file]);
        if read.any(|read| is_same_file(read, output)) {
            return Err(Error::user(msg!("bundle-overwrites")).in_file(output));
        }
        user_files::write(output, &bytes)?;
    }
    let source = output.is_none().then(|| String::from_utf8_lossy(&bytes).into_owned());
    Ok(Bundled { files, source, output: output.map(Path::to_owned), bytes })
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    let identity = |path| fs::metadata(path).ok().map(|file| (file.dev(), file.ino()));
    identity(one).is_some() && identity(one) == identity(other)
}
