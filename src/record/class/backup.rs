//! A copy of the database as it was at one moment. Writers go on meanwhile.

use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use agon_judge::Result;

use crate::record::database::Record;

impl Record {
    /// The file must be empty, and its path absolute.
    pub fn copy_into(&self, file: &Path) -> Result<()> {
        let path = file.as_os_str().as_bytes();
        self.read(|connection| connection.execute("VACUUM INTO CAST(? AS TEXT)", [path]).map(drop))
    }
}
