//! `agon doctor`, and the precompiled header that it builds.

use std::fs;
use std::os::unix::fs::{FileExt, PermissionsExt};

use serde_json::Value;

use crate::common::{Desk, Ran, lacks, skips_slow_test};

fn without_toolchains(level: &str) -> Ran {
    let desk = Desk::new();
    let mut command = desk.command(&["doctor", "--json", "--sandbox", level]);
    Ran::of(command.env("PATH", desk.path("nothing")), "")
}

fn holding(report: &Value) -> Vec<&str> {
    let protections = report["protections"].as_array().unwrap().iter();
    protections
        .filter(|one| one["holds"] == true)
        .map(|one| one["name"].as_str().unwrap())
        .collect()
}

#[test]
fn every_protection_holds_at_the_confining_levels() {
    for level in ["auto", "landlock"] {
        let report = without_toolchains(level).exits(0).json();
        for name in ["read", "write", "network", "fork", "time", "memory"] {
            assert!(holding(&report).contains(&name), "{name} at {level}: {report:#}");
        }
    }
}

#[test]
fn only_the_limits_hold_without_a_sandbox() {
    assert_eq!(holding(&without_toolchains("none").exits(1).json()), ["time", "memory"]);
}

#[test]
fn a_missing_toolchain_comes_with_what_to_install() {
    let cpp = &without_toolchains("auto").json()["languages"][0];
    assert_eq!((&cpp["id"], &cpp["works"]), (&"cpp".into(), &false.into()));
    assert!(cpp["detail"].as_str().unwrap().contains("apt install g++"), "{cpp}");
}

#[test]
fn the_precompiled_header_never_changes_a_verdict() {
    if skips_slow_test() || lacks(&["g++"]) {
        return;
    }
    let desk = Desk::with_sum();
    assert_eq!(desk.agon(&["doctor", "--json"]).exits(0).json()["precompiled_header"], true);
    let judged = |top: &str, body: &str| {
        let main = format!("int main() {{ long a, b; std::cin >> a >> b; {body}; }}");
        desk.write(
            "sum.cpp",
            format!("{top}#include <bits/stdc++.h>\n#include <cassert>\n{main}\n"),
        );
        desk.agon(&["submit", "sum", "sum.cpp", "--json", "--no-diagnose"]).json()["verdict"]
            .clone()
    };
    let asserting = "assert(a > b); std::cout << a + b";
    assert_eq!(judged("", asserting), "RE");
    assert_eq!(judged("#define NDEBUG\n", asserting), "AC");

    let builds = fs::read_dir(desk.path("home/cache/v1/builds")).unwrap();
    let headers = builds.map(|build| build.unwrap().path().join("bits/stdc++.h.gch"));
    let headers: Vec<_> = headers.filter(|header| header.exists()).collect();
    assert_eq!(headers.len(), 2, "one for verdicts, and one for diagnosis");
    for header in headers {
        fs::set_permissions(&header, fs::Permissions::from_mode(0o755)).unwrap();
        let file = fs::File::options().write(true).open(header).unwrap();
        file.write_all_at(&vec![0xff; 32 << 20], 8 << 20).unwrap();
    }
    assert_eq!(judged("", "std::cout << a + b"), "AC");
}
