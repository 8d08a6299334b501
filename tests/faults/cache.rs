//! A cache that is damaged, deleted, too small or shared.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::Stdio;

use crate::common::{Desk, first_or_all, lacks, skips_slow_test};
use crate::signals::eventually;
use crate::sums::add_test;
use crate::{LEVELS, SUBMIT, assert_true_verdict, busy_desk, files_below};

fn replace(path: &Path, content: &[u8]) {
    let before = fs::metadata(path).unwrap();
    fs::remove_file(path).unwrap();
    fs::write(path, content).unwrap();
    // As after a power cut, nothing but the content tells of the damage.
    File::open(path).unwrap().set_modified(before.modified().unwrap()).unwrap();
    fs::set_permissions(path, before.permissions()).unwrap();
}

/// Damages every entry of each kind in turn, while the entries that refer to them stay sound.
fn survives(damage: fn(&Path)) {
    let desk = busy_desk();
    assert_true_verdict(desk.agon(&SUBMIT));
    for kind in ["files", "builds", "memos"] {
        let entries = files_below(&desk.path(&format!("home/cache/v1/{kind}")));
        assert!(!entries.is_empty(), "no {kind} in the cache");
        entries.iter().for_each(|path| damage(path));
        assert_true_verdict(desk.agon(&SUBMIT));
    }
}

#[test]
fn entries_that_are_gone() {
    survives(|path| fs::remove_file(path).unwrap());
}

#[test]
fn entries_that_are_cut_short() {
    if skips_slow_test() {
        return;
    }
    survives(|path| {
        let content = fs::read(path).unwrap();
        replace(path, &content[..content.len() / 2]);
    });
}

#[test]
fn entries_that_are_all_zeros() {
    if skips_slow_test() {
        return;
    }
    survives(|path| replace(path, &vec![0; fs::read(path).unwrap().len()]));
}

#[test]
fn entries_with_one_bit_changed() {
    survives(|path| {
        let mut content = fs::read(path).unwrap();
        let middle = content.len() / 4 * 2;
        content[middle] ^= 2;
        replace(path, &content);
    });
}

#[test]
fn entries_that_have_lost_their_permissions() {
    if skips_slow_test() {
        return;
    }
    survives(|path| fs::set_permissions(path, Permissions::from_mode(0o000)).unwrap());
}

#[test]
fn entries_that_have_become_folders() {
    survives(|path| {
        fs::remove_file(path).unwrap();
        fs::create_dir_all(path.join("inner")).unwrap();
    });
}

#[test]
fn entries_that_have_become_broken_links() {
    if skips_slow_test() {
        return;
    }
    survives(|path| fs::remove_file(path).and_then(|()| symlink("nowhere", path)).unwrap());
}

#[test]
fn folders_that_have_become_files() {
    let desk = busy_desk();
    assert_true_verdict(desk.agon(&SUBMIT));
    let builds = fs::read_dir(desk.path("home/cache/v1/builds")).unwrap();
    let builds: Vec<_> = builds.map(|entry| entry.unwrap().path()).collect();
    for folders in [builds, vec![desk.path("home/cache/v1/files")]] {
        for folder in folders {
            fs::remove_dir_all(&folder).and_then(|()| fs::write(&folder, "junk")).unwrap();
        }
        assert_true_verdict(desk.agon(&SUBMIT));
    }
}

#[test]
fn a_cache_smaller_than_one_problem_still_judges_and_is_trimmed() {
    let desk = busy_desk();
    desk.write("home/settings.toml", "cache_size = \"256KiB\"\n");
    for _ in 0..2 {
        assert_true_verdict(desk.agon(&SUBMIT));
        let sizes = files_below(&desk.path("home/cache")).into_iter().flat_map(fs::metadata);
        assert!(sizes.map(|file| file.len()).sum::<u64>() <= 256 << 10);
    }
}

#[test]
fn eight_judges_share_one_cold_cache() {
    if skips_slow_test() {
        return;
    }
    let desk = busy_desk();
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| assert_true_verdict(desk.agon(&SUBMIT)));
        }
    });
    assert_true_verdict(desk.agon(&SUBMIT));
    assert_eq!(files_below(&desk.path("home/cache/v1/tmp")), [] as [&Path; 0]);
}

#[test]
fn builds_that_are_deleted_during_a_run_are_made_again() {
    if lacks(&["python3"]) {
        return;
    }
    let cases = LEVELS.into_iter().zip(["home/cache/v1/builds", "home/cache"]);
    for (level, deleted) in first_or_all(1, cases) {
        let (desk, name) = (Desk::with_sum(), format!("{level:.1}-lost{}", std::process::id()));
        add_test(&desk, "tests/2", 2, 1);
        let source = format!(
            "import ctypes, time\nctypes.CDLL(None).prctl(15, b'{name}')\ntime.sleep(1)\nprint(3)\n"
        );
        desk.write("a.py", source);
        let mut command = desk.command(&["submit", "sum", "a.py", "-j1", "--sandbox", level]);
        let judge = command.stdout(Stdio::piped()).spawn().unwrap();
        assert!(eventually(|| crate::is_running(&name)));
        fs::remove_dir_all(desk.path(deleted)).unwrap();
        let output = judge.wait_with_output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
    }
}
