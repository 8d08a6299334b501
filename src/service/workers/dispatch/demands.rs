//! What a job asks of the machine that judges it.

use std::collections::BTreeSet;
use std::time::Instant;

use crate::service::context::Priority;
use crate::service::workers::comparison::Doubt;
use crate::service::workers::machine::Machine;
use crate::service::workers::protocol::Id;

#[derive(Clone)]
pub struct Demands {
    pub priority: Priority,
    /// When its turn came in the caller's own queue, where students take turns. It keeps its place
    /// by this, however often it is sent.
    pub turn_at: Instant,
    /// The ids of the toolchains that it needs.
    pub languages: BTreeSet<String>,
    /// Whether it needs Rust only for a bundled problem's own programs.
    pub rust_is_prebuilt: bool,
    /// The names of the workers that the coach keeps out of its contest.
    pub kept_out: BTreeSet<String>,
    /// Those that have failed on it.
    pub avoided: Vec<Id>,
    pub doubt: Option<Doubt>,
    /// Whether a worker has died while it had this job.
    pub is_suspect: bool,
    /// Whether workers have been tried enough.
    pub stays_here: bool,
}

impl Demands {
    pub fn are_met_by(&self, id: &Id, worker: &Machine) -> bool {
        let can_build = |language: &String| {
            worker.toolchain(language).is_some()
                || language == "rust" && self.rust_is_prebuilt && worker.has_prebuilt
        };
        !self.stays_here
            && self.languages.iter().all(can_build)
            && !self.kept_out.contains(&worker.name)
            && !self.avoided.contains(id)
            && self.doubt.as_ref().is_none_or(|doubt| doubt.is_settled_by(worker))
    }
}
