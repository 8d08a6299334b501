use crate::common::{Desk, MANIFEST, SUM_IN_C, skips_slow_test};
use crate::{WRONG_IN_C, dependent, export, names, shell, unzipped, with_subtasks};

/// Exports `sum/`, imports that as `back/`, and holds each solution to the same verdict and score.
fn round_trip(desk: &Desk, format: &str, solutions: &[&str]) -> Vec<f64> {
    let (package, back) = (format!("{format}/sum"), format!("{format}/back"));
    export(desk, "sum", &package, format).exits(0);
    desk.agon(&["import", &package, &back]).exits(0);
    let score = |solution: &&str| {
        let [before, after] = ["sum", &back].map(|problem| {
            desk.agon(&["submit", problem, solution, "--json", "--no-diagnose"]).json()
        });
        assert_eq!(
            (&before["verdict"], &before["score"]),
            (&after["verdict"], &after["score"]),
            "{format} {solution}"
        );
        after["score"].as_f64().unwrap()
    };
    solutions.iter().map(score).collect()
}

/// Right, except where the first number is `a`.
fn wrong_on(desk: &Desk, a: u8) -> &Desk {
    desk.write(&format!("not{a}.c"), SUM_IN_C.replace("a + b", &format!("a + b + (a == {a})")))
}

#[test]
fn subtasks_and_their_needs_score_the_same_in_both_versions() {
    let desk = dependent();
    (0..3).for_each(|a| _ = wrong_on(&desk, a));
    for format in ["icpc", "icpc-2025-09"] {
        let scores =
            round_trip(&desk, format, &["sum/solutions/reference.c", "not0.c", "not1.c", "not2.c"]);
        assert_eq!(scores, [100.0, 30.0, 0.0, 30.0]);
    }
    let link = std::fs::read_link(desk.path("icpc/sum/data/secret/2-full/2-small-1.in")).unwrap();
    assert_eq!(link.to_str(), Some("../1-small/2-small-1.in"));
    let group = desk.read("icpc-2025-09/sum/data/secret/2-full/test_group.yaml");
    assert!(group.contains("require_pass: [\"sample\", \"secret/1-small\"]"), "{group}");
    assert!(group.contains("output_validator_args: [\"case_sensitive\"]"), "{group}");
}

#[test]
fn sums_and_partial_scores_keep_their_points() {
    if skips_slow_test() {
        return;
    }
    let desk = with_subtasks("points = 30", "points = 70\nscoring = \"sum\"\nneeds = [\"small\"]");
    wrong_on(wrong_on(&desk, 1), 2);
    assert_eq!(round_trip(&desk, "icpc-2025-09", &["not1.c", "not2.c"]), [0.0, 65.0]);

    let desk = with_subtasks("points = 30", "points = 70\nneeds = [\"small\"]");
    let checker = "#include <stdio.h>\nint main(int c, char** v) { int a, b;\n\
        fscanf(fopen(v[2], \"r\"), \"%d\", &a); fscanf(fopen(v[3], \"r\"), \"%d\", &b);\n\
        if (a == b) return 0;\nfputs(\"points 0.5 near\", stderr); return 7; }\n";
    wrong_on(wrong_on(desk.write("sum/checker.c", checker), 1), 2);
    for format in ["icpc", "icpc-2025-09"] {
        assert_eq!(round_trip(&desk, format, &["not1.c", "not2.c"]), [50.0, 65.0]);
    }
    let manifest = desk.read("sum/problem.toml") + "scoring = \"sum\"\n";
    desk.write("sum/problem.toml", manifest);
    export(&desk, "sum", "new", "icpc-2025-09").exits(2).says("“full”").says("needs");
    export(&desk, "sum", "new", "icpc").exits(0);
    assert!(desk.read("new/data/secret/2-full/testdata.yaml").contains("grader_flags: min"));
    assert!(desk.read("new/data/secret/2-full/2-own/testdata.yaml").contains("grader_flags: avg"));
}

#[test]
fn solutions_are_filed_by_what_they_get() {
    let desk = dependent();
    let expected = "[\"three.c\"]\nverdict = \"WA\"\n[\"crash.c\"]\nverdict = [\"TLE\", \"RE\"]\npasses = []\n\
        [\"broken.c\"]\nverdict = \"CE\"\n";
    desk.write("sum/solutions/three.c", WRONG_IN_C).write("sum/solutions/expected.toml", expected);
    desk.write("sum/solutions/crash.c", "int main(void) { return 1; }\n")
        .write("sum/solutions/broken.c", "no");
    export(&desk, "sum", "scored", "icpc").exits(0).says("3 solutions").says("label: broken.c");
    assert_eq!(names(&desk.path("scored/submissions/partially_accepted")), ["three.c"]);
    assert_eq!(names(&desk.path("scored/submissions/run_time_error")), ["crash.c"]);

    desk.agon(&["export", "sum", "plain", "-f", "icpc", "--pass-fail"])
        .exits(0)
        .says("Subtasks and partial scores are left out");
    assert_eq!(names(&desk.path("plain/submissions/wrong_answer")), ["three.c"]);
    assert_eq!(names(&desk.path("plain/data/secret")).len(), 6);
    assert!(desk.read("plain/problem.yaml").contains("type: pass-fail"));

    export(&desk, "sum", "new", "icpc-2025-09").exits(0);
    let labels = desk.read("new/submissions/submissions.yaml");
    assert!(labels.contains("\"rejected/crash.c\":\n  required: [RTE, TLE]\n  use_for_time_limit: false\n  score: 0\n"), "{labels}");
}

#[test]
fn a_zip_suits_domjudge_and_text_stays_text() {
    let desk = dependent();
    let manifest =
        desk.read("sum/problem.toml").replace("\"Sum\"", "'Α: \"50%\" #1'").replace("1s", "1500ms");
    desk.write("sum/problem.toml", manifest)
        .write("sum/statement.el.md", "Πρόσθεσε.\n\n```picture coins\n1 0\n```\n");
    export(&desk, "sum", "my-sum.zip", "icpc")
        .exits(0)
        .says("“my-sum” is not all lower-case")
        .says("accepts every input");
    let files = unzipped(&desk, "my-sum.zip");
    let file = |name: &str| &files.iter().find(|(known, _)| known == name).expect(name).1;
    assert!(file("problem.yaml").starts_with("name: \"Α: \\\"50%\\\" #1\"\n"));
    assert_eq!(
        (&**file(".timelimit"), &**file("data/secret/2-full/2-small-1.in")),
        ("1.5\n", "1 2\n")
    );
    assert!(file("problem.pdf").starts_with("%PDF"));
    let greek = file("problem_statement/problem.el.tex");
    assert!(greek.contains("\\begin{verbatim}\n• ◦\n\\end{verbatim}"), "{greek}");
    assert!(
        greek.contains("50\\%")
            && greek.contains("\\textbf{70 βαθμοί}: full — Απαιτεί το υποπρόβλημα 1."),
        "{greek}"
    );
}

#[test]
fn named_files_become_streams_and_graders_are_included() {
    let desk = Desk::with_sum();
    desk.write(
        "sum/problem.toml",
        format!("{MANIFEST}input_file = \"s.in\"\noutput_file = \"s.out\"\n"),
    );
    let opens = "freopen(\"s.in\", \"r\", stdin); freopen(\"s.out\", \"w\", stdout); long";
    desk.write("sum/solutions/reference.c", SUM_IN_C.replace("long", opens));
    assert_eq!(round_trip(&desk, "icpc", &["sum/solutions/reference.c"]), [100.0]);
    export(&desk, "sum", "files", "icpc").exits(0).says("no named files");
    assert!(desk.read("files/problem_statement/problem.en.tex").contains("read standard input"));
    shell(&desk, "cc files/submissions/accepted/reference.c && ./a.out <sum/tests/1.in >got", "")
        .exits(0);
    assert_eq!(desk.read("got"), "3\n");

    let desk = Desk::with_sum();
    desk.write(
        "sum/graders/grader.c",
        SUM_IN_C.replace("a + b", "add(a, b)").replace("int main", "#include \"add.h\"\nint main"),
    );
    desk.write("sum/graders/add.h", "long add(long a, long b);\n");
    desk.write("sum/solutions/reference.c", "long add(long a, long b) { return a + b; }\n");
    desk.write("times.c", "long add(long a, long b) { return a * b; }\n");
    assert_eq!(round_trip(&desk, "icpc", &["sum/solutions/reference.c", "times.c"]), [100.0, 0.0]);
    assert_eq!(names(&desk.path("icpc/sum/include/c")), ["add.h", "grader.c"]);
}

#[test]
fn output_only_and_fractions_need_the_version_that_has_them() {
    let desk = with_subtasks("points = 30.5", "points = 69.5");
    export(&desk, "sum", "new", "icpc-2025-09").exits(2).says("whole number");
    let desk = Desk::with_sum();
    desk.write("sum/problem.toml", format!("{MANIFEST}output_only = true\n"));
    export(&desk, "sum", "new", "icpc").exits(2).says("no output-only");
    export(&desk, "sum", "new", "icpc-2025-09").exits(0);
    assert!(desk.read("new/problem.yaml").contains("submit-answer"));
    assert_eq!(desk.read("new/attachments/secret-1-1.in"), "1 2\n");
}

#[test]
fn lines_and_full_points_are_carried_by_a_validator() {
    let desk = Desk::with_sum();
    desk.write("sum/problem.toml", format!("{MANIFEST}compare = \"lines\"\n"));
    desk.write("low.c", SUM_IN_C.replace("printf(\"", "printf(\"\\n"));
    assert_eq!(round_trip(&desk, "icpc", &["sum.c", "low.c"]), [100.0, 0.0]);

    let checker = "#include <stdio.h>\nint main(void) { fputs(\"points 2\", stderr); return 7; }\n";
    desk.write("sum/problem.toml", format!("{MANIFEST}full_points = 8\n"))
        .write("sum/checker.c", checker);
    assert_eq!(round_trip(&desk, "icpc-2025-09", &["sum.c"]), [25.0]);
}

#[test]
fn a_checker_follows_the_interactor() {
    let desk = Desk::with_sum();
    let interactor = "#include <stdio.h>\nint main(int c, char** v) { int sum; puts(\"1 2\"); fflush(stdout);\n\
        if (scanf(\"%d\", &sum) != 1) return 1;\nfprintf(fopen(v[2], \"w\"), \"%d\", sum); }\n";
    let checker = "#include <stdio.h>\nint main(int c, char** v) { return getc(fopen(v[2], \"r\")) != '3'; }\n";
    desk.write("sum/interactor.c", interactor).write("sum/checker.c", checker);
    desk.write("four.c", WRONG_IN_C.replace('3', "4")).write("mute.c", "int main(void) {}\n");
    assert_eq!(round_trip(&desk, "icpc", &["sum.c", "four.c", "mute.c"]), [100.0, 0.0, 0.0]);
    export(&desk, "sum", "new", "cms").exits(2).says("no checker after an interactor");
}
