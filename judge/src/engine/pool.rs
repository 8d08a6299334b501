//! Chooses the sandbox level, and keeps idle supervisors for the next run under the same policy.

use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use agon_sandbox::{Confinement, Level, Policy, Sandbox};

use super::parallel::lock;
use crate::model::{Error, Result, msg};

pub struct Pool {
    /// The levels to try, best first.
    candidates: Vec<Confinement>,
    chosen: Mutex<Option<Confinement>>,
    hidden: Mutex<Vec<PathBuf>>,
    idle: Mutex<Vec<(Setting, Sandbox)>>,
    max_idle: usize,
}

/// What a sandbox was started with. It holds on to the folders that it was shown, so one that has
/// been deleted and made again needs a new sandbox.
#[derive(PartialEq)]
struct Setting {
    policy: Policy,
    inodes: Vec<Option<u64>>,
}

impl Setting {
    fn now(policy: &Policy) -> Self {
        let inode = |path: &PathBuf| path.metadata().ok().map(|file| file.ino());
        Self { inodes: policy.readable.iter().map(inode).collect(), policy: policy.clone() }
    }
}

/// A sandbox in use. It goes back to the pool only if its last run ended in good order.
pub struct Lease<'p> {
    pool: &'p Pool,
    entry: Option<(Setting, Sandbox)>,
    pub reusable: bool,
}

impl Pool {
    pub fn new(level: Option<Level>, max_landlock: u32, hosts_others: bool, jobs: usize) -> Self {
        let confinement = |level| {
            let mut confinement = Confinement::new(level);
            confinement.max_landlock = max_landlock;
            confinement.hosts_others = hosts_others;
            confinement
        };
        let levels = level.map_or(vec![Level::Namespaces, Level::Landlock], |level| vec![level]);
        Self {
            candidates: levels.into_iter().map(confinement).collect(),
            chosen: Mutex::default(),
            hidden: Mutex::default(),
            idle: Mutex::default(),
            max_idle: 4 * jobs + 2,
        }
    }

    pub fn hide(&self, folder: &Path) {
        let mut hidden = lock(&self.hidden);
        if let Ok(folder) = folder.canonicalize()
            && folder.to_str().is_some()
            && !hidden.contains(&folder)
        {
            hidden.push(folder);
        }
    }

    pub fn hidden(&self) -> Vec<PathBuf> {
        lock(&self.hidden).clone()
    }

    pub fn is_unconfined(&self) -> bool {
        self.candidates[0].level == Level::None
    }

    pub fn confinement(&self) -> Result<Confinement> {
        self.choose(&Policy::default())
    }

    pub fn lease(&self, mut policy: Policy) -> Result<Lease<'_>> {
        // Only what lies under a readable folder needs hiding, and the rest would split the pool.
        let could_be_seen = |folder: &&PathBuf| {
            ["/usr", "/nix", "/gnu"].iter().any(|system| folder.starts_with(system))
                || policy.readable.iter().any(|readable| folder.starts_with(readable))
        };
        policy.hidden = lock(&self.hidden).iter().filter(could_be_seen).cloned().collect();
        let confinement = self.choose(&policy)?;
        let setting = Setting::now(&policy);
        let mut idle = lock(&self.idle);
        let position = idle.iter().rposition(|(known, _)| *known == setting);
        let found = position.map(|position| idle.remove(position));
        drop(idle);
        let entry = match found {
            Some(entry) => entry,
            None => (setting, Sandbox::start(confinement, policy)?),
        };
        Ok(Lease { pool: self, entry: Some(entry), reusable: false })
    }

    pub fn end_idle(&self) {
        let idle = std::mem::take(&mut *lock(&self.idle));
        // All at once, since tearing down namespaces is mostly waiting.
        idle.iter().for_each(|(_, sandbox)| sandbox.close());
    }

    /// The first sandbox is the probe: a level works if every step of a real set-up does. A refusal
    /// is not remembered, since it may not last as long as the engine.
    fn choose(&self, policy: &Policy) -> Result<Confinement> {
        let mut chosen = lock(&self.chosen);
        if let Some(confinement) = *chosen {
            return Ok(confinement);
        }
        let mut refusal = Error::judge(msg!("sandbox-unavailable"));
        for &confinement in &self.candidates {
            let setting = Setting::now(policy);
            let cause = match Sandbox::start(confinement, policy.clone()) {
                Ok(sandbox) => {
                    lock(&self.idle).push((setting, sandbox));
                    return Ok(*chosen.insert(confinement));
                }
                Err(cause) => cause,
            };
            let level = confinement.level;
            refusal = refusal.note(msg!("sandbox-level-refused", level, cause));
        }
        let was_asked_for = self.candidates.len() == 1;
        let advice = if was_asked_for { msg!("sandbox-try-auto") } else { msg!("sandbox-way-out") };
        Err(refusal.note(advice))
    }
}

impl Lease<'_> {
    pub fn sandbox(&mut self) -> &mut Sandbox {
        &mut self.entry.as_mut().expect("the entry is taken only on drop").1
    }
}

impl Drop for Lease<'_> {
    fn drop(&mut self) {
        if self.reusable {
            let mut idle = lock(&self.pool.idle);
            idle.extend(self.entry.take());
            // The oldest ends after the lock is released.
            self.entry = (idle.len() > self.pool.max_idle).then(|| idle.remove(0));
        }
    }
}
