//! Problems around the real testlib, which is not ours to ship: `AGON_TESTLIB` names a copy.

use crate::common::{Desk, lacks, skip, skips_slow_test};
use crate::sums::column;

fn problem(kind: &str) -> Option<Desk> {
    if skips_slow_test() || lacks(&["g++"]) {
        return None;
    }
    let Ok(header) = std::env::var("AGON_TESTLIB") else {
        skip("AGON_TESTLIB names no testlib.h");
        return None;
    };
    let desk = Desk::new();
    desk.agon(&["new", "p", "--kind", kind, "--testlib", &header]).exits(0);
    Some(desk)
}

fn findings(desk: &Desk) -> String {
    column(&desk.agon(&["verify", "p", "--json"]).json()["problems"][0]["findings"], "kind")
}

#[test]
fn a_test_outside_its_subtask_is_caught_even_if_the_validator_lets_it_through() {
    let Some(desk) = problem("checker") else { return };
    assert_eq!(findings(&desk), "");
    desk.write("p/tests/small/x.in", "3\n1 1000 -5\n");
    desk.agon(&["verify", "p"]).exits(1).says("small/x").says("violates the range");
    desk.write("p/validator.cpp", desk.read("p/validator.cpp").replace("is_small ? 1 : ", ""));
    desk.agon(&["verify", "p"]).exits(1).says("a = -5 is outside its bound");
}

#[test]
fn a_bound_that_the_validator_never_reads_is_named() {
    let Some(desk) = problem("interactive") else { return };
    assert_eq!(findings(&desk), "");
    desk.write(
        "p/problem.toml",
        desk.read("p/problem.toml").replace("[bounds]", "[bounds]\nw = \"1..9\""),
    );
    assert_eq!(findings(&desk), "bound-not-checked");
}

#[test]
fn another_header_is_refused() {
    let desk = Desk::new();
    desk.write("testlib.h", "int x;")
        .agon(&["new", "p", "--testlib", "testlib.h"])
        .exits(2)
        .says("testlib.h");
    desk.write("testlib.h", "// registerValidation, prepareOpts, judgemessage.txt");
    desk.agon(&["new", "p", "--testlib", "testlib.h"]).exits(2).says("changed for DOMjudge");
    assert!(!desk.path("p").exists());
}
