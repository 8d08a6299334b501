//! `agon export`. The packages' programs are built and called here as their judges would do it.

mod cms;
#[path = "../common/mod.rs"]
mod common;
mod icpc;
mod images;
mod protocols;
mod student;

use std::fs;
use std::path::Path;
use std::process::Command;

use common::{Desk, MANIFEST, Ran, SUM_IN_C};

const WRONG_IN_C: &str = "#include <stdio.h>\nint main(void) { puts(\"3\"); }\n";

/// `sum/`, with a sample, and the subtasks `small` and `full` under these further keys.
fn with_subtasks(small: &str, full: &str) -> Desk {
    let desk = Desk::new().sharing_cache();
    let subtasks =
        format!("[[subtask]]\nname = \"small\"\n{small}\n[[subtask]]\nname = \"full\"\n{full}\n");
    desk.write("sum/problem.toml", format!("{MANIFEST}{subtasks}"));
    for (name, a) in
        [("samples/1", 0), ("tests/small/1", 1), ("tests/full/1", 2), ("tests/full/2", 3)]
    {
        desk.write(&format!("sum/{name}.in"), format!("{a} 2\n"));
        desk.write(&format!("sum/{name}.out"), format!("{}\n", a + 2));
    }
    desk.write("sum/solutions/reference.c", SUM_IN_C)
        .write("sum/statement.en.md", "Add $a$ to $b$.\n");
    desk
}

fn dependent() -> Desk {
    with_subtasks("points = 30", "points = 70\nneeds = [\"samples\", \"small\"]")
}

fn export(desk: &Desk, problem: &str, dest: &str, format: &str) -> Ran {
    desk.agon(&["export", problem, dest, "--format", format])
}

fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

fn unzipped(desk: &Desk, zip: &str) -> Vec<(String, String)> {
    let mut archive = zip::ZipArchive::new(fs::File::open(desk.path(zip)).unwrap()).unwrap();
    let indices = 0..archive.len();
    let entry = |index| {
        let (mut entry, mut bytes) = (archive.by_index(index).unwrap(), Vec::new());
        assert!(!entry.is_symlink());
        std::io::copy(&mut entry, &mut bytes).unwrap();
        (
            String::from_utf8_lossy(entry.name_raw()).into_owned(),
            String::from_utf8_lossy(&bytes).into_owned(),
        )
    };
    indices.map(entry).collect()
}

fn shell(desk: &Desk, script: &str, input: &str) -> Ran {
    Ran::of(Command::new("sh").args(["-c", script]).current_dir(desk.path("")), input)
}

#[test]
fn a_zip_holds_the_tests_and_says_what_it_lacks() {
    let desk = dependent();
    export(&desk, "sum", "out/tests.zip", "zip")
        .exits(0)
        .says("4 tests")
        .says("without limits, points");
    let files = unzipped(&desk, "out/tests.zip");
    let inputs: Vec<_> = files
        .iter()
        .filter(|(name, _)| name.ends_with(".in"))
        .map(|(name, text)| format!("{name} {text}"))
        .collect();
    assert_eq!(inputs, ["1-01.in 1 2\n", "2-01.in 2 2\n", "2-02.in 3 2\n", "sample-01.in 0 2\n"]);
    assert_eq!(files.len(), 8);

    desk.write("sum/checker.c", "int main(void) { return 0; }\n");
    let report = desk.agon(&["export", "sum", "out", "-f", "zip", "--json"]).exits(0).json();
    assert_eq!((&report["path"], &report["tests"]), (&"out/sum.zip".into(), &4.into()));
    assert!(report["notes"][1].as_str().unwrap().ends_with("which has: checker"));
}

#[test]
fn nothing_is_overwritten_and_a_failure_leaves_nothing() {
    let desk = dependent();
    desk.write("taken/keep.txt", "mine").write("taken.zip", "mine");
    export(&desk, "sum", "taken", "icpc").exits(2).says("never overwrites");
    export(&desk, "sum", "taken.zip", "cms").exits(2).says("taken.zip");
    export(&desk, "sum", "taken.zip", "zip").exits(2);
    assert_eq!(
        (desk.read("taken.zip"), names(&desk.path("taken"))),
        ("mine".into(), vec!["keep.txt".into()])
    );

    let before = names(&desk.path(""));
    desk.write("sum/checker.c", "int main(void) { return missing; }\n");
    export(&desk, "sum", "new/deep/sum", "icpc").exits(2).says("checker.c").says("missing");
    export(&desk, "sum", "new/sum.zip", "cms").exits(2);
    desk.agon(&["export", "sum", "new", "--format", "cms", "--pass-fail"]).exits(2).says("ICPC");
    export(&desk, "sum", "new", "polygon").exits(2).says("icpc-2025-09");
    assert_eq!(names(&desk.path("")), before);
}

#[test]
fn what_would_change_a_verdict_is_refused() {
    let desk = Desk::with_sum();
    desk.write(
        "sum/problem.toml",
        format!("{MANIFEST}[[override]]\ntests = [\"1\"]\nargs = \"--fast\"\n"),
    );
    for format in ["icpc", "icpc-2025-09", "cms"] {
        export(&desk, "sum", "out", format).exits(2).says("[[override]]");
    }
    desk.write("sum/problem.toml", MANIFEST).write("sum/checker.js", "process.exit(0);\n");
    export(&desk, "sum", "out", "cms").exits(2).says("checker.js").says("C, C++, Rust or Python");
    desk.agon(&["export", "sum", "out", "-f", "cms", "--lang", "el"]).exits(2).says("πρωτόκολλο");
    fs::remove_file(desk.path("sum/checker.js")).unwrap();
    desk.write("sum/checker.c", "#define _pc(n) n\nint main(void) { return _pc(0); }\n");
    export(&desk, "sum", "out", "icpc").exits(2).says("`_pc`");
}
