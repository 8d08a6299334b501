//! ICPC packages: groups and graders give the scores that the format defines.

use serde_json::json;

use crate::common::{Desk, SUM_IN_C, first_or_all};
use crate::icpc::{NEW, each, import, package, reading, refused, submit, wrong_if};

const ADDS_UP: &str = "on_reject: continue\ngrader_flags: accept_if_any_accepted\n";

/// Each test's `a` is its own: 0 for the sample, then 1 to 4.
fn grouped(yaml: &str, file: &str, [root, secret, a, b]: [&str; 4]) -> Desk {
    let tests = [
        ("sample/0", 0, 9),
        ("secret/a/1", 1, 9),
        ("secret/a/2", 2, 9),
        ("secret/b/3", 3, 9),
        ("secret/b/4", 4, 9),
    ];
    let desk = package(&format!("{yaml}type: scoring\n"), &tests);
    for (folder, settings) in [("", root), ("secret/", secret), ("secret/a/", a), ("secret/b/", b)]
    {
        desk.write(&format!("p/data/{folder}{file}"), settings);
    }
    desk
}

/// What a solution scores that fails no test, and then each one in turn.
fn scores(desk: &Desk, home: &Desk) -> Vec<f64> {
    import(desk);
    let score = |wrong: i32| {
        let problem = desk.path("n");
        let args = ["submit", problem.to_str().unwrap(), "a.c", "--json", "--no-diagnose"];
        home.write("a.c", wrong_if(&format!("a == {wrong}"))).agon(&args).json()["score"]
            .as_f64()
            .unwrap()
    };
    (-1..5).map(score).collect()
}

/// An output validator that accepts a number up to 100, and writes `award` of it to a file.
fn awarding(file: &str, award: &str) -> String {
    format!(
        "#include <stdio.h>\nint main(int n, char **v) {{ char path[99]; double x;\n\
         if (scanf(\"%lf\", &x) != 1 || x > 100) return 43;\nsprintf(path, \"%s{file}\", v[3]);\n\
         fprintf(fopen(path, \"w\"), \"%f\\n\", {award}); return 42; }}\n"
    )
}

#[test]
fn legacy_graders_give_the_scores_worked_out_by_hand() {
    let (ignores, home) =
        ("on_reject: continue\ngrader_flags: ignore_sample", Desk::new().sharing_cache());
    let [min, sum, max] = ["min", "sum always_accept", "max accept_if_any_accepted"]
        .map(|flags| format!("grader_flags: {flags}\naccept_score: 10\n"));
    let (prefix, avg) =
        (format!("{sum}on_reject: break"), "grader_flags: avg always_accept\naccept_score: 8");
    let cases = [
        ([ignores, ADDS_UP, &min, &sum], [30, 30, 20, 20, 20, 20]),
        ([ignores, ADDS_UP, &max, &prefix], [30, 30, 30, 30, 10, 20]),
        (
            [ignores, "on_reject: break\ngrader_flags: always_accept", &min, &min],
            [20, 20, 0, 0, 10, 10],
        ),
        ([ignores, ADDS_UP, avg, "grader_flags: sum"], [10, 10, 6, 6, 8, 8]),
        (["accept_score: 0", ADDS_UP, &min, &min], [20, 0, 10, 10, 10, 10]),
        (["on_reject: continue\ngrader_flags: always_accept", "", "", ""], [5, 4, 4, 4, 4, 4]),
        (["", "", "", ""], [5, 0, 0, 0, 0, 0]),
    ];
    for (settings, expected) in first_or_all(3, cases) {
        let desk = grouped("", "testdata.yaml", settings);
        assert_eq!(scores(&desk, &home), expected.map(f64::from), "{settings:?}");
    }
}

#[test]
fn groups_of_2025_give_the_scores_worked_out_by_hand() {
    let (home, sum) = (Desk::new().sharing_cache(), "max_score: 60\nscore_aggregation: sum\n");
    let cases = [
        (["", "", "max_score: 40", sum], [100, 100, 60, 60, 70, 70]),
        (
            ["", "", "max_score: 40", &format!("{sum}require_pass: [sample, secret/a]")],
            [100, 40, 0, 0, 70, 70],
        ),
        (["", "require_pass: sample", "max_score: 40", "max_score: 60"], [100, 0, 60, 60, 40, 40]),
        (["", "score_aggregation: min", "max_score: 40", "max_score: 60"], [40, 40, 0, 0, 0, 0]),
    ];
    for (settings, expected) in first_or_all(2, cases) {
        let desk = grouped(NEW, "test_group.yaml", settings);
        assert_eq!(scores(&desk, &home), expected.map(f64::from), "{settings:?}");
    }
}

#[test]
fn a_validator_of_2025_gives_points_or_a_share() {
    let settings = [
        "",
        "require_pass: sample",
        "max_score: 40\nscore_aggregation: min",
        "max_score: 60\nscore_aggregation: sum",
    ];
    for (file, award, subtasks) in
        [("score.txt", "x", [1, 7]), ("score_multiplier.txt", "x / 4", [10, 52])]
    {
        let desk = grouped(NEW, "test_group.yaml", settings);
        import(desk.write("p/output_validator/check.c", awarding(file, award)));
        let report = submit(&desk, "a.c", &reading("printf(\"%ld\", a);"));
        let whole = |score: &serde_json::Value| score.as_f64().unwrap() as i32;
        assert_eq!([0, 1].map(|at| whole(&report["subtasks"][at]["score"])), subtasks);
        assert_eq!(report["verdict"], "PARTIAL");
        desk.write("a.c", reading("puts(\"99\");")).agon(&["submit", "n", "a.c"]).exits(3);
    }
}

#[test]
fn a_custom_grader_scores_what_its_group_combined() {
    let yaml = "type: scoring\nvalidation: custom score";
    let desk =
        package(yaml, &[("secret/g/g/1", 1, 0), ("secret/g/g/2", 4, 0), ("secret/h/h/3", 2, 0)]);
    let grader = "#include <stdio.h>\n#include <stdlib.h>\nint main(int n, char **v) { char w[9]; double x;\n\
                  scanf(\"%s %lf\", w, &x); printf(\"%s %f\\n\", w, x ? atof(v[1]) / x : 0); }";
    desk.write("p/output_validators/v/check.c", awarding("score.txt", "x"))
        .write("p/graders/grader.c", grader)
        .write("p/data/secret/testdata.yaml", ADDS_UP)
        .write("p/submissions/accepted/best.c", reading("puts(\"1\");"))
        .write("p/submissions/partially_accepted/sum.c", SUM_IN_C);
    for (group, points) in [("g", 40), ("h", 60)] {
        let settings = format!("grading: custom\ngrader_flags: {points}\nrange: 0 {points}");
        desk.write(&format!("p/data/secret/{group}/testdata.yaml"), settings).write(
            &format!("p/data/secret/{group}/{group}/testdata.yaml"),
            "grading: default\ngrader_flags: max",
        );
    }
    import(&desk);
    let verified = desk.agon(&["verify", "n", "--json"]).exits(0).json();
    assert_eq!(each(&verified["problems"][0]["solutions"], "score"), json!([100, 40]));
    desk.write("a.c", SUM_IN_C)
        .agon(&["submit", "n", "a.c"])
        .exits(1)
        .says("10/40")
        .says("PARTIAL");
    let report = submit(&desk, "a.c", &reading("puts(a == 4 ? \"no\" : \"1\");"));
    assert_eq!((&report["verdict"], &report["score"]), (&json!("WA"), &json!(60)));
    desk.write("n/scorer.c", "int main(void) {}")
        .agon(&["submit", "n", "a.c"])
        .exits(3)
        .says("a verdict and a score");
}

#[test]
fn a_test_that_groups_share_is_kept_once_and_validated_for_each() {
    let [a, b] = [2, 4]
        .map(|most| format!("grader_flags: min\naccept_score: 50\ninput_validator_flags: {most}"));
    let desk = grouped(
        "",
        "testdata.yaml",
        ["on_reject: continue\ngrader_flags: ignore_sample", ADDS_UP, &a, &b],
    );
    std::os::unix::fs::symlink("../a/1.in", desk.path("p/data/secret/b/1.in")).unwrap();
    // As Windows unpacks a link.
    desk.write("p/data/secret/b/1.ans", "../a/1.ans");
    let validator = "#include <stdio.h>\n#include <stdlib.h>\n\
                     int main(int n, char **v) { int a; scanf(\"%d\", &a); return n < 2 || a <= atoi(v[1]) ? 42 : 43; }";
    desk.write("p/input_validators/any.c", "int main(void) { return 42; }")
        .write("p/input_validators/most.c", validator);
    assert_eq!(import(&desk)["tests"], 5);
    assert_eq!(submit(&desk, "a.c", &wrong_if("a == 1"))["score"], 0);
    desk.agon(&["verify", "n"]).exits(0);
    desk.write("n/tests/a/2.in", "3 9\n").agon(&["verify", "n"]).exits(1).says("a/2");
}

#[test]
fn scoring_that_subtasks_cannot_give_is_refused() {
    let ignores = "on_reject: continue\ngrader_flags: ignore_sample";
    for (yaml, file, settings, cause) in [
        (
            "",
            "testdata.yaml",
            [ignores, "grader_flags: max always_accept", "", ""],
            "not a sum of subtasks",
        ),
        ("", "testdata.yaml", ["", ADDS_UP, "", ""], "not a sum of subtasks"),
        ("", "testdata.yaml", [ignores, ADDS_UP, "grader_flags: median", ""], "“median” is not"),
        ("", "testdata.yaml", [ignores, ADDS_UP, "grading: custom", ""], "range: 0 100"),
        (
            "",
            "testdata.yaml",
            [ignores, ADDS_UP, "grading: custom\nrange: 0 9", ""],
            "no grader here",
        ),
        (NEW, "test_group.yaml", ["", "", "max_score: 40", ""], "max_score: 100"),
        (NEW, "test_group.yaml", ["", "", "max_score: 40", "max_score: 70"], "worth 110 points"),
        (
            NEW,
            "test_group.yaml",
            ["", "", "max_score: 4\nrequire_pass: secret/b", "max_score: 7"],
            "nor an earlier",
        ),
    ] {
        refused(&grouped(yaml, file, settings), cause);
    }
}
