//! Finds processes that outlive the judge. As a subreaper, the harness inherits each of them, and
//! even one that lasted only a moment longer stays as a zombie until it is counted.

use std::fs;
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustix::process::{
    Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, waitpid,
};

/// One test runs at a time, or it would take another's children for orphans.
static TURN: Mutex<()> = Mutex::new(());

pub struct Orphans {
    _turn: MutexGuard<'static, ()>,
}

impl Orphans {
    pub fn adopt() -> Self {
        set_child_subreaper(Some(getpid())).unwrap();
        Self { _turn: TURN.lock().unwrap_or_else(PoisonError::into_inner) }
    }

    /// Ends and names the harness's children. Call it when all that it started have been waited for.
    pub fn reap(&self) -> Vec<String> {
        let mut names = Vec::new();
        while let Some((pid, name)) = any_child() {
            kill_process(pid, Signal::KILL).unwrap();
            waitpid(Some(pid), WaitOptions::empty()).unwrap();
            names.push(name);
        }
        names
    }
}

fn any_child() -> Option<(Pid, String)> {
    fs::read_dir("/proc").unwrap().flatten().find_map(|entry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let stat = fs::read(entry.path().join("stat")).ok()?;
        let stat = String::from_utf8_lossy(&stat);
        let (name, rest) = stat.rsplit_once(") ")?;
        let parent = Pid::from_raw(rest.split(' ').nth(1)?.parse().ok()?)?;
        (parent == getpid()).then(|| (pid, format!("process {name})")))
    })
}
