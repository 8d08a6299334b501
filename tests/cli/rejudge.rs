//! What the record makes of problems that have only samples, that change, or that share a name.

use std::fs;

use serde_json::{Value, json};

use crate::common::{Desk, MANIFEST, lacks};

const RIGHT: &str = "print(sum(map(int, input().split())))\n";

fn desk() -> Desk {
    let desk = Desk::new().sharing_cache();
    add_problem(&desk, "problems/sum", "tests", "1 2");
    desk.write("right.py", RIGHT).write("three.py", "print(3)\n");
    desk
}

fn add_problem(desk: &Desk, folder: &str, tests: &str, input: &str) {
    desk.write(&format!("{folder}/problem.toml"), MANIFEST)
        .write(&format!("{folder}/{tests}/1.in"), input)
        .write(&format!("{folder}/{tests}/1.out"), "3\n");
}

/// These fields of its line in `agon list`.
fn listed(desk: &Desk, id: &str, fields: &[&str]) -> Value {
    let list = desk.agon(&["list", "--json"]).json();
    let problem = list.as_array().unwrap().iter().find(|problem| problem["id"] == id).unwrap();
    fields.iter().map(|field| problem[field].clone()).collect()
}

fn history(desk: &Desk, problem: &str, field: &str) -> Value {
    let entries = desk.agon(&["history", problem, "--json"]).json();
    entries.as_array().unwrap().iter().map(|entry| entry[field].clone()).collect()
}

#[test]
fn passing_a_problem_s_only_samples_is_not_solving_it() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = desk();
    add_problem(&desk, "problems/outside", "samples", "1 2");
    for command in [
        &["submit", "outside", "three.py"][..],
        &["list"],
        &["progress", "other-problems"],
        &["history"],
        &["history", "--show", "1"],
    ] {
        let shown = desk.agon(command).exits(0).says("samples passed");
        assert!(!shown.stdout.contains("100/100"), "{shown:?}");
    }
    assert_eq!(listed(&desk, "outside", &["solved", "samples_passed"]), json!([false, true]));
    desk.agon(&["history", "--export", "all.csv"]).exits(0);
    assert!(desk.read("all.csv").lines().all(|line| line.split(',').count() == 9));
}

#[test]
fn changed_tests_mark_old_scores_until_they_are_judged_again() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = desk();
    let standing = || listed(&desk, "sum", &["best_score", "solved", "outdated"]);
    desk.agon(&["submit", "sum", "three.py"]).exits(0);
    desk.agon(&["submit", "sum", "three.py", "--time-limit", "9s"]).exits(0);
    desk.write("problems/sum/statement.md", "Add.").write("problems/sum/tests/1.out", "3\r\n");
    assert_eq!(standing(), json!([100, true, false]));
    desk.agon(&["rejudge"]).exits(0).says("No submission needs");

    desk.write("problems/sum/tests/1.in", "2 2").write("problems/sum/tests/1.out", "4\n");
    assert_eq!(standing(), json!([100, true, true]));
    assert_eq!(history(&desk, "sum", "outdated"), json!([null, true]));
    for command in [&["list"][..], &["progress", "other-problems"], &["history"]] {
        desk.agon(command).says("100/100?").says("`agon rejudge`");
    }
    desk.agon(&["rejudge"]).exits(0).says("1 sum AC 100/100 → WA 0/100 three.py");
    assert_eq!(standing(), json!([0, false, false]));
    assert_eq!(history(&desk, "sum", "verdict"), json!(["AC", "WA"]));
    assert_eq!(desk.agon(&["history", "--source", "1"]).stdout, "print(3)\n");
}

#[test]
fn a_new_solution_on_the_new_tests_clears_the_mark() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = desk();
    desk.agon(&["submit", "sum", "three.py"]).exits(0);
    desk.write("problems/sum/problem.toml", MANIFEST.replace("1s", "2s"));
    assert_eq!(listed(&desk, "sum", &["outdated"]), json!([true]));
    desk.agon(&["submit", "sum", "right.py"]).exits(0);
    assert_eq!(listed(&desk, "sum", &["outdated", "solved"]), json!([false, true]));
}

#[test]
fn a_rejudge_that_fails_keeps_the_old_result() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = desk();
    desk.agon(&["submit", "sum", "right.py"]).exits(0);
    desk.write("problems/sum/checker.py", "raise SystemExit(3)\n");
    desk.agon(&["rejudge", "sum"]).exits(3).says("submission 1 keeps its old result");
    assert_eq!(listed(&desk, "sum", &["best_score", "outdated"]), json!([100, true]));
}

#[test]
fn two_problems_with_one_name_have_a_record_each_which_follows_a_move() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = desk();
    add_problem(&desk, "other/sum", "tests", "0 3");
    desk.agon(&["submit", "other/sum", "right.py"]).exits(0);
    desk.agon(&["add-test", "other/sum", "other/sum/tests/1.in", "--own"]).exits(0);
    assert_eq!(listed(&desk, "sum", &["best_score"]), json!([null]));
    assert_eq!(desk.agon(&["cases", "sum", "--json"]).json(), json!([]));
    desk.write("zero.py", "print(0)\n")
        .agon(&["submit", "sum", "zero.py", "--no-diagnose"])
        .exits(1);
    assert_eq!(listed(&desk, "sum", &["best_score", "outdated"]), json!([0, false]));
    assert_eq!(history(&desk, "sum", "id"), json!([2]));

    fs::rename(desk.path("other"), desk.path("moved")).unwrap();
    assert_eq!(history(&desk, "moved/sum", "id"), json!([1]));
    assert_eq!(desk.agon(&["cases", "moved/sum", "--json"]).json()[0]["input"], "0 3");

    // The next contest's problem takes the same folder.
    add_problem(&desk, "problems/sum", "tests", "3 0");
    desk.write("problems/sum/problem.toml", MANIFEST.replace("Sum", "Another"));
    assert_eq!(listed(&desk, "sum", &["best_score"]), json!([null]));
    assert_eq!(desk.agon(&["history", "--json"]).json().as_array().unwrap().len(), 2);
}
