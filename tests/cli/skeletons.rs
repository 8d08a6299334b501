//! What `agon new` writes is short and sound, and the three kits agree.

use std::fs;
use std::path::Path;

use crate::common::{Desk, first_or_all, lacks, repository, skips_slow_test};

const KINDS: [&str; 6] = ["batch", "checker", "interactive", "grader", "files", "output-only"];

fn lines_below(path: &Path) -> usize {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| lines_below(&entry.unwrap().path())).sum(),
        Err(_) => fs::read_to_string(path).unwrap().lines().count(),
    }
}

fn check_every_kind(language: &str) {
    let desk = Desk::new().sharing_cache();
    for kind in KINDS {
        desk.agon(&["new", kind, "--kind", kind, "--language", language]).exits(0);
        assert!(lines_below(&desk.path(kind)) < 150, "{kind}");
    }
    for kind in first_or_all(1, KINDS) {
        desk.agon(&["verify", kind]).exits(0);
    }
}

#[test]
fn every_kind_is_sound_in_rust() {
    check_every_kind("rust");
}

#[test]
fn every_kind_is_sound_in_cpp() {
    if !skips_slow_test() && !lacks(&["g++"]) {
        check_every_kind("cpp");
    }
}

#[test]
fn every_kind_is_sound_in_python() {
    if !skips_slow_test() && !lacks(&["python3"]) {
        check_every_kind("python");
    }
}

#[test]
fn the_three_kits_generate_the_same_bytes() {
    if skips_slow_test() || lacks(&["g++", "python3"]) {
        return;
    }
    let desk = Desk::new().sharing_cache();
    desk.agon(&["tests", &repository("tests/fixtures/kit-twins"), "out"]).exits(0);
    let [rust, cpp, python] =
        ["rust", "cpp", "python"].map(|kit| desk.read(&format!("out/{kit}-in_{kit}-1.in")));
    assert!(rust.len() > 200, "{rust}");
    assert_eq!(rust, cpp);
    assert_eq!(rust, python);
}
