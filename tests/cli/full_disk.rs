//! A command that fills the disk it writes on says so, and leaves that disk as it was. The disk is
//! mounted in the test's own namespaces, and the cache is not on it.

use std::process::Command;

use crate::common::{Desk, Ran, SUM_IN_C, cannot_stage};
use crate::sums::{add_test, configure, in_c};

/// With `$0` as Agon: runs `$1` on an empty disk, leaves it `$2` pages of room, and runs `$3`.
const SCRIPT: &str = r#"mkdir -p disk; mount -t tmpfs -o size=1m tmpfs disk; cd disk
    eval "$1"
    head -c $(($2 * 4096)) /dev/zero >room
    cat /dev/zero >ballast 2>/dev/null || rm room
    list() { find . -type d | sort; find . -type f -exec cksum {} + | sort; }
    list >../before
    eval '"$0"' "$3" || code=$?
    list >../after
    exit ${code:-0}"#;

#[track_caller]
fn assert_refused(desk: &Desk, setup: &str, pages: u32, arguments: &str, place: &str) {
    let agon = desk.command(&[]);
    let mut command = Command::new("unshare");
    command.args(["-Urm", "sh", "-ec", SCRIPT]).arg(agon.get_program());
    command.args([setup, &pages.to_string(), arguments]);
    command.envs(agon.get_envs().filter_map(|(name, value)| Some((name, value?))));
    let ran = Ran::of(command.current_dir(desk.path("")), "");
    let ran =
        ran.exits(2).says(&format!("error: {place}")).says("The disk that it goes on is full");
    for stray in ["AGON_HOME", "ZipWriter", ".agon-import"] {
        assert!(!ran.stderr.contains(stray), "{arguments}: {}", ran.stderr);
    }
    assert_eq!(desk.read("after"), desk.read("before"), "{arguments}");
}

#[test]
fn new_start_and_tests_write_all_or_nothing() {
    if cannot_stage() {
        return;
    }
    let desk = Desk::with_sum();
    add_test(&desk, "tests/2", 2, 2);
    assert_refused(&desk, "", 2, "new a/b", "a/b/");
    assert_refused(&desk, "mkdir mine", 2, "new mine", "mine/");
    assert_refused(&desk, "", 0, "start ../sum", "sum.cpp");
    assert_refused(&desk, "", 3, "tests ../sum flat", "flat/2.out");
    configure(&desk, "output_only = true");
    assert_refused(&desk, "", 1, "start ../sum", "sum-outputs/2.in");
}

#[test]
fn import_and_export_name_the_place_that_is_full() {
    if cannot_stage() {
        return;
    }
    let desk = Desk::with_sum();
    for pages in 0..3 {
        assert_refused(&desk, "", pages, "import ../sum/tests made", "made");
    }
    assert_refused(&desk, "", 1, "export ../sum made --format icpc", "made");
    assert_refused(&desk, "", 0, "export ../sum made.zip --format zip", "made.zip");
    assert_refused(&desk, "", 1, "export ../sum made.zip --format cms", "made.zip");
}

#[test]
fn a_problem_is_not_damaged_by_add_test_or_by_pinning() {
    if cannot_stage() {
        return;
    }
    let desk = Desk::with_sum();
    configure(&desk, "generate = [\"pair\"]");
    desk.write("sum/generators/pair.c", in_c(r#"puts("2 2");"#));
    desk.write("sum/solutions/reference.c", SUM_IN_C).write("sum/hashes.toml", "format = 1\n");
    desk.write("found.in", "5 5\n");
    let copy = "cp -r ../sum .";
    assert_refused(&desk, copy, 0, "add-test ./sum ../found.in", "./sum/tests/found-1.in");
    assert_refused(&desk, copy, 0, "verify ./sum --pin", "./sum/hashes.toml");
}
