//! Which problem a submission was sent for. Its id does not say: a server that takes the ticket
//! over may have another problem of that name, or find another in the same folder.

use std::ffi::OsString;
use std::path::PathBuf;

use agon_judge::{Error, Folder, Problem, Result};
use serde::{Deserialize, Serialize};

use crate::messages::msg;
use crate::record::fingerprint;
use crate::service::library::Library;

/// Stored with the ticket, so its fields must stay readable.
#[derive(Serialize, Deserialize)]
pub struct Origin {
    /// The absolute path of the folder that holds the problem's own. `None` for a bundled problem.
    #[serde(rename = "shelf")]
    root: Option<OsString>,
    fingerprint: String,
    exam: bool,
}

impl Origin {
    pub fn of(problem: &Problem) -> Result<Self> {
        let root = problem.folder.disk_path().and_then(|folder| folder.parent());
        Ok(Self {
            root: root.map(std::path::absolute).transpose()?.map(PathBuf::into_os_string),
            fingerprint: fingerprint::problem(problem).to_string(),
            exam: problem.rules.exam,
        })
    }

    /// Where the problem was found, unless it is bundled.
    pub fn root(&self) -> Option<PathBuf> {
        self.root.as_ref().map(PathBuf::from)
    }

    /// The problem as it is now, with exam feedback if it had that.
    pub fn problem(&self, id: &str) -> Result<Problem> {
        let root = self.root().map_or_else(Library::bundled, Folder::on_disk);
        let library = Library { roots: vec![root] };
        let gone = || Error::user(msg!("serve-no-problem", name = id));
        let mut problem = Problem::load(library.by_id(id).ok_or_else(gone)?)?;
        problem.rules.exam |= self.exam;
        Ok(problem)
    }

    pub fn require_unchanged(&self, problem: &Problem) -> Result<()> {
        if fingerprint::problem(problem).to_string() != self.fingerprint {
            return Err(Error::user(msg!("serve-problem-changed", name = problem.id)));
        }
        Ok(())
    }
}
