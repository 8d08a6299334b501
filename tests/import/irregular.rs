//! Packages as people leave them, which must be imported as what they are, or not at all.

use serde_json::json;

use crate::common::{Desk, SUM_IN_C, lacks};
use crate::icpc::{each, import, package, refused, submit, wrong_if};

#[test]
fn a_checker_above_the_tests_is_not_lost() {
    let desk = Desk::new();
    desk.write("p/task/checker.cpp", "int main() {}")
        .write("p/task/FINAL/1.in", "1 2\n")
        .write("p/task/FINAL/1.out", "3\n");
    refused(&desk, "checker.cpp");
    desk.agon(&["import", "p/task/FINAL", "n"]).exits(0).says("checker.cpp lies beside");
}

#[test]
fn boi_names_give_the_subtasks() {
    let desk = Desk::new().sharing_cache();
    for (a, name) in (1..).zip(["01p-12", "02-12", "03-2"]) {
        desk.write(&format!("p/task.{name}.in"), format!("{a} 0\n"))
            .write(&format!("p/task.{name}.sol"), format!("{a}\n"));
    }
    import(&desk);
    let verdicts =
        |a| each(&submit(&desk, "a.c", &wrong_if(&format!("a == {a}")))["subtasks"], "verdict");
    assert_eq!([verdicts(2), verdicts(3)], [json!(["WA", "WA"]), json!(["AC", "WA"])]);
}

#[test]
fn solutions_that_cannot_run_are_noted_and_another_is_the_reference() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = package("name: Sum\n", &[("secret/1", 1, 2)]);
    desk.write("p/submissions/accepted/a.c", "int main( {")
        .write("p/submissions/accepted/b.c", SUM_IN_C)
        .write("p/submissions/accepted/old.py", "print sum(map(int, raw_input().split()))\n");
    let notes = import(&desk)["notes"].to_string();
    assert!(notes.contains("Python 2") && notes.contains("old.py"), "{notes}");
    assert_eq!(desk.read("n/solutions/reference.c"), SUM_IN_C);
}

#[test]
fn expected_results_widen_a_folders_verdict() {
    let desk = package("name: Sum\n", &[("secret/1", 1, 2)]);
    let crashes = "// @EXPECTED_RESULTS@: WRONG-ANSWER, RUN-ERROR\nint main(void) { return 1; }\n";
    desk.write("p/submissions/accepted/sum.c", SUM_IN_C)
        .write("p/submissions/wrong_answer/a.c", crashes);
    import(&desk);
    desk.agon(&["verify", "n"]).exits(0).says("a.c");
}

#[test]
fn a_grader_is_accepted_only_if_it_adds_up() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = package(
        "name: Sum\ntype: scoring\n",
        &[("sample/1", 0, 0), ("secret/g1/1", 1, 2), ("secret/g2/1", 2, 2)],
    );
    desk.write(
        "p/data/testdata.yaml",
        "on_reject: continue\ngrading: custom\ngrader_flags: ignore_sample\n",
    )
    .write(
        "p/data/secret/testdata.yaml",
        "on_reject: continue\ngrading: default\ngrader_flags: accept_if_any_accepted\n",
    );
    for group in ["g1", "g2"] {
        desk.write(
            &format!("p/data/secret/{group}/testdata.yaml"),
            "on_reject: break\naccept_score: 50\ngrader_flags: min\n",
        );
    }
    let capped = |most| {
        format!(
            "import sys\ns = min({most}, sum(float(l.split()[1]) for l in sys.stdin))\nprint('AC' if s else 'WA', s)\n"
        )
    };
    refused(desk.write("p/graders/grader.py", capped(70)), "grader");
    import(desk.write("p/graders/grader.py", capped(100)));
    assert_eq!(submit(&desk, "a.c", &wrong_if("a == 2"))["score"], 50);
}

#[test]
fn a_statement_linked_from_outside_is_noted() {
    let desk = package("name: Sum\n", &[("secret/1", 1, 2)]);
    desk.write("shared/problem.en.tex", "Private.");
    std::os::unix::fs::symlink("../shared", desk.path("p/problem_statement")).unwrap();
    assert!(import(&desk)["notes"].to_string().contains("problem_statement"));
    assert!(!desk.path("n/statement.en.md").exists());
}
