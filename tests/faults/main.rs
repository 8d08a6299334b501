//! Faults around the judge give no wrong verdict, hang, leftover process or lasting damage.

mod cache;
#[path = "../common/mod.rs"]
mod common;
mod dialogue;
mod kernels;
mod machine;
mod signals;
#[path = "../sums/mod.rs"]
mod sums;
mod ulimit;

use std::fs;
use std::path::{Path, PathBuf};

use common::{Desk, Ran};
use serde_json::Value;
use sums::{ADD, add_test, column, configure, in_c, solution};

const LEVELS: [&str; 2] = ["auto", "landlock"];
const SUBMIT: [&str; 5] = ["submit", "sum", "attempt.c", "--json", "--no-diagnose"];

/// A problem that puts every kind of entry in the cache: stored and generated tests, both small
/// and large, and builds. `attempt.c` reads all of each input, and is wrong on the last alone.
fn busy_desk() -> Desk {
    let desk = Desk::new();
    configure(&desk, "scoring = \"sum\"\ngenerate = [\"ones {1..3}\"]");
    add_test(&desk, "tests/1", 1, 2);
    let ones = r#"for (int i = 0; i < atoi(argv[1]) * 40000; i++) puts("1");"#;
    let add_all = format!(r#"for (long more; scanf("%ld", &more) == 1;) b += more; {ADD}"#);
    desk.write("sum/generators/ones.c", in_c(ones))
        .write("sum/solutions/reference.c", solution(&add_all))
        .write("attempt.c", solution(&add_all.replace("a + b", "(a + b) % 100000")));
    fs::create_dir(desk.path("tmp")).unwrap();
    desk
}

#[track_caller]
fn assert_true_verdict(ran: Ran) -> Value {
    let report = ran.exits(1).json();
    assert_eq!(column(&report["tests"], "verdict"), "AC AC AC WA", "{report:#}");
    assert_eq!(report["score"], 75);
    report
}

fn files_below(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_below(&entry.unwrap().path())).collect(),
        Err(_) => path.exists().then(|| path.to_owned()).into_iter().collect(),
    }
}

/// Whether some process has given itself this name.
fn is_running(name: &str) -> bool {
    let processes = fs::read_dir("/proc").unwrap().flatten();
    let mut names = processes.flat_map(|entry| fs::read_to_string(entry.path().join("comm")));
    names.any(|found| found.trim() == name)
}
