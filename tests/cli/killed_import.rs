//! What a killed import leaves is removed by the next, and what a live one uses is not.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Child, Stdio};
use std::time::{Duration, SystemTime};

use rustix::process::{Pid, Signal, kill_process};

use crate::common::Desk;

/// An import that is suspended in the middle of its work.
struct Suspended(Child);

impl Suspended {
    fn start(desk: &Desk, folder: &str) -> Self {
        for name in ["large/1.in", "large/1.out"] {
            File::create(desk.write(name, "").path(name)).unwrap().set_len(1 << 30).unwrap();
        }
        let mut command = desk.command(&["import", "large", folder]);
        let mut import = Self(command.stdout(Stdio::null()).spawn().unwrap());
        while !workspaces(desk, folder).iter().any(|path| path.join("staged").exists()) {
            assert_eq!(import.0.try_wait().unwrap(), None);
            std::thread::sleep(Duration::from_millis(1));
        }
        kill_process(Pid::from_child(&import.0), Signal::STOP).unwrap();
        import
    }
}

impl Drop for Suspended {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

fn workspaces(desk: &Desk, folder: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(desk.path(folder)).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.to_string_lossy().contains(".agon-import-")).collect()
}

#[test]
fn a_workspace_is_removed_only_once_its_owner_is_dead() {
    let desk = Desk::with_sum();
    fs::create_dir(desk.path("here")).unwrap();
    let import = Suspended::start(&desk, "here");
    desk.agon(&["export", "sum", "here/sum.zip", "--format", "zip"]).exits(0);
    assert_eq!(workspaces(&desk, "here").len(), 1);

    drop(import);
    fs::remove_file(desk.path("here/sum.zip")).unwrap();
    desk.agon(&["import", "sum/tests", "here"]).exits(0);
    assert_eq!(workspaces(&desk, "here").len(), 0);
}

#[test]
fn a_workspace_without_a_lock_is_given_a_day() {
    let desk = Desk::with_sum();
    let long_ago = SystemTime::now() - Duration::from_secs(25 * 60 * 60);
    for name in [".agon-import-oldold", ".agon-import-my-notes"] {
        desk.write(&format!("{name}/file"), "");
        File::open(desk.path(name)).unwrap().set_modified(long_ago).unwrap();
    }
    desk.write(".agon-import-recent/file", "");
    desk.agon(&["import", "sum/tests", "made"]).exits(0);
    let mut left = workspaces(&desk, "");
    left.sort();
    assert_eq!(left, [desk.path(".agon-import-my-notes"), desk.path(".agon-import-recent")]);
}
