//! Machines that are short of something. Each is staged in the test's own user and mount
//! namespaces, so the real one is untouched.

use std::process::Command;

use crate::common::{Desk, Ran, cannot_stage, first_or_all};
use crate::{LEVELS, SUBMIT, assert_true_verdict, busy_desk};

const REFUSE_NAMESPACES: &str = "echo 0 >/proc/sys/user/max_user_namespaces";

/// Runs a shell script in which `"$@"` submits with these flags.
fn staged(desk: &Desk, script: &str, flags: &[&str]) -> Ran {
    let agon = desk.command(&[&SUBMIT, flags].concat());
    let mut command = Command::new("unshare");
    command.args(["-Urm", "sh", "-ec", script, "sh"]);
    Ran::of(&mut desk.wrapping(command, &agon), "")
}

#[test]
fn a_full_disk_is_a_judge_error_that_ends_when_there_is_room() {
    if cannot_stage() {
        return;
    }
    let desk = busy_desk();
    let rooms = ["size=4k", "size=300k", "size=1200k", "size=2200k", "size=3m", "nr_inodes=24"];
    for level in first_or_all(1, LEVELS) {
        let mut refusals = 0;
        for room in first_or_all(2, rooms) {
            let script = format!(
                r#"mount -t tmpfs -o {room} tmpfs tmp
                export AGON_HOME="$PWD/tmp/home" TMPDIR="$PWD/tmp"
                "$@" >cramped.json 2>cramped.log && echo 0 >code || echo $? >code
                mount --options-mode ignore -o remount,size=64m,nr_inodes=10000 tmp
                "$@""#
            );
            assert_true_verdict(staged(&desk, &script, &["--sandbox", level]));
            let [code, stdout, stderr] =
                ["code", "cramped.json", "cramped.log"].map(|name| desk.read(name));
            let cramped = Ran { code: code.trim().parse().unwrap(), stdout, stderr };
            if cramped.code == 1 {
                assert_true_verdict(cramped);
            } else {
                let said = format!("{level}, {room}: {cramped:?}");
                assert!(said.contains("disk is full") || said.contains("No space left"), "{said}");
                cramped.exits(3);
                refusals += 1;
            }
        }
        assert!(refusals >= 2, "the disk was never full");
    }
}

#[test]
fn a_read_only_home_still_judges_and_says_so() {
    if cannot_stage() {
        return;
    }
    let desk = busy_desk();
    let script = r#"mkdir -p home; mount --bind home home; mount -o remount,bind,ro home
        TMPDIR="$PWD/tmp" "$@""#;
    for _cold_then_warm in 0..2 {
        assert_true_verdict(staged(&desk, script, &[]).says("cannot be written"));
        assert_eq!(std::fs::read_dir(desk.path("tmp")).unwrap().count(), 0);
        assert_true_verdict(desk.agon(&SUBMIT));
    }
}

#[test]
fn landlock_is_chosen_where_user_namespaces_are_refused() {
    if cannot_stage() {
        return;
    }
    let (desk, script) = (busy_desk(), format!(r#"{REFUSE_NAMESPACES}; "$@""#));
    assert_eq!(assert_true_verdict(staged(&desk, &script, &[]))["sandbox"], "landlock");
    staged(&desk, &script, &["--sandbox", "namespaces"]).exits(3).says("Leave out --sandbox");
}

#[test]
fn where_no_level_works_nothing_runs_unless_none_is_asked_for() {
    if cannot_stage() {
        return;
    }
    let (desk, script) = (busy_desk(), format!(r#"{REFUSE_NAMESPACES}; AGON_LANDLOCK_MAX=0 "$@""#));
    let refusal = staged(&desk, &script, &[]).exits(3);
    refusal.says("namespaces:").says("landlock:").says("--sandbox none");
    let report = assert_true_verdict(staged(&desk, &script, &["--sandbox", "none"]));
    assert_eq!(report["sandbox"], "none");
}

#[test]
fn a_program_killed_while_memory_ran_out_gets_no_verdict() {
    if cannot_stage() {
        return;
    }
    let desk = busy_desk();
    desk.write("attempt.c", "#include <signal.h>\nint main(void) { raise(SIGKILL); }\n");
    // The judge reads the kernel's count, and then waits for the lock on its cache.
    let script = |count| {
        format!(
            r#"echo "oom_kill 0" >vmstat; mount --bind vmstat /proc/vmstat
            mkdir -p home/cache/v1; exec 9>>home/cache/v1/lock; flock 9
            "$@" 9>&- & until grep -Eq -e "-> FLOCK .* READ +$! " /proc/locks; do sleep 0.01; done
            echo "oom_kill {count}" >vmstat; flock -u 9; wait $!"#
        )
    };
    staged(&desk, &script(0), &["--sandbox", "landlock"]).exits(1).says("SIGKILL");
    staged(&desk, &script(1), &["--sandbox", "landlock"]).exits(3).says("short of memory");
}

#[test]
fn wsl_1_is_told_how_to_become_wsl_2() {
    if cannot_stage() {
        return;
    }
    let desk = busy_desk();
    let script = r#"mount --bind release /proc/sys/kernel/osrelease; "$@""#;
    desk.write("release", "4.4.0-19041-Microsoft\n");
    staged(&desk, script, &[]).exits(3).says("wsl --set-version Ubuntu 2");
    desk.write("release", "5.15.167.4-microsoft-standard-WSL2\n");
    assert_true_verdict(staged(&desk, script, &[]));
}
