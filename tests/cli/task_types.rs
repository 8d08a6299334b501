//! Named files, graders, output-only tasks, checkers and partial scores.

use std::io::Write;

use crate::common::{Desk, first_or_all, lacks, skips_slow_test};
use crate::sums::{ADD, add_test, column, configure, in_c, report, report_on, solution, submit};

const FILES: &str = "input_file = \"sum.in\"\noutput_file = \"sum.out\"\n";
const THROUGH_FILES: &str = r#"fscanf(fopen("sum.in", "r"), "%ld %ld", &a, &b);
    fprintf(fopen("sum.out", "w"), "%ld\n", a + b);"#;

/// A checker that reads `found` from `output` and `wanted` from `answer`, and then runs `ruling`.
fn checker(output: &str, answer: &str, ruling: &str) -> String {
    in_c(&format!(
        r#"long found = 0, wanted = 0; fscanf({output}, "%ld", &found);
        fscanf(fopen({answer}, "r"), "%ld", &wanted); {ruling}"#
    ))
}

fn testlib(ruling: &str) -> String {
    checker(r#"fopen(argv[2], "r")"#, "argv[3]", ruling)
}

#[test]
fn named_files_replace_the_standard_streams() {
    let desk = Desk::with_sum();
    configure(&desk, FILES);
    assert_eq!(report_on(&desk, THROUGH_FILES, &[])["verdict"], "AC");
    submit(&desk, "sum.c", &[]).exits(1).says("did not write the file sum.out");
}

#[test]
fn a_problem_may_allow_both_files_and_streams() {
    let desk = Desk::with_sum();
    configure(&desk, &format!("{FILES}standard_streams = true"));
    assert_eq!(report_on(&desk, THROUGH_FILES, &[])["verdict"], "AC");
    assert_eq!(report_on(&desk, ADD, &[])["verdict"], "AC");
    let wrong_file = format!(r#"{ADD} fputs("4", fopen("sum.out", "w"));"#);
    assert_eq!(report_on(&desk, &wrong_file, &[])["verdict"], "WA");
}

#[test]
fn an_output_file_does_not_carry_over_to_the_next_test() {
    let desk = Desk::with_sum();
    configure(&desk, FILES);
    add_test(&desk, "tests/2", 2, 1);
    let first_only =
        r#"if (fgetc(fopen("sum.in", "r")) == '1') fputs("3", fopen("sum.out", "w"));"#;
    assert_eq!(column(&report_on(&desk, first_only, &["-j1"])["tests"], "verdict"), "AC WA");
}

#[test]
fn a_function_is_linked_with_the_grader() {
    let desk = Desk::with_sum();
    let function = |result| format!("#include \"add.h\"\nlong add(long a, long b) {{ {result} }}");
    let grader = solution(r#"printf("%ld\n", add(a, b));"#);
    desk.write("sum/graders/add.h", "long add(long a, long b);\n");
    desk.write("sum/graders/grader.c", format!("#include \"add.h\"\n{grader}"));
    desk.write("sum/graders/solution.c", function("return 0;"));
    assert_eq!(report(&desk, "sum.c", &[])["verdict"], "CE", "it has a main of its own");

    std::fs::remove_file(desk.path("sum.c")).unwrap();
    desk.agon(&["start", "sum", "--language", "c"]).exits(0);
    assert_eq!(desk.read("sum.c"), function("return 0;"));
    assert_eq!(report(&desk, "sum.c", &[])["verdict"], "WA");
    desk.write("sum.c", function("return a + b;"));
    assert_eq!(report(&desk, "sum.c", &[])["verdict"], "AC");
    submit(desk.write("sum.rs", "fn add() {}"), "sum.rs", &[]).exits(2).says("none for Rust");
}

#[test]
fn a_java_class_is_linked_with_the_grader() {
    if skips_slow_test() || lacks(&["javac", "java"]) {
        return;
    }
    let desk = Desk::with_sum();
    let grader = "public class Grader { public static void main(String[] args) {
        System.out.println(Sum.add(1, 2)); } }";
    desk.write("sum/graders/Grader.java", grader);
    desk.write("mine.java", "public class Sum { static int add(int a, int b) { return a + b; } }");
    submit(&desk, "mine.java", &[]).exits(0);
}

#[test]
fn outputs_are_handed_in_as_a_folder_or_a_zip() {
    let desk = Desk::with_sum();
    configure(&desk, "output_only = true\nscoring = \"sum\"");
    (2..=4).for_each(|a| add_test(&desk, &format!("tests/{a}"), a, 2));
    submit(&desk, "sum.c", &[]).exits(2).says("output-only");

    desk.agon(&["start", "sum"]).exits(0).says("sum-outputs");
    assert_eq!(desk.read("sum-outputs/2.in"), "2 2\n");
    assert!(!desk.path("sum-outputs/2.out").exists(), "the answers were given away");
    desk.write("sum-outputs/1.out", "3\r\n").write("sum-outputs/2.out", "5\n");
    desk.write("sum-outputs/output_04.txt", "6\n");
    let from_folder = report(&desk, "sum-outputs", &[]);
    assert_eq!(column(&from_folder["tests"], "verdict"), "AC WA WA AC");
    assert_eq!(from_folder["score"], 50);

    let mut zip = zip::ZipWriter::new(std::fs::File::create(desk.path("mine.zip")).unwrap());
    for a in 1..=4 {
        zip.start_file(format!("mine/{a}.out"), zip::write::SimpleFileOptions::default()).unwrap();
        writeln!(zip, "{}", a + 2).unwrap();
    }
    zip.finish().unwrap();
    assert_eq!(report(&desk, "mine.zip", &[])["score"], 100);
    submit(desk.write("bad.zip", "not a zip"), "bad.zip", &[]).exits(2).says("bad.zip");
}

#[test]
fn each_checker_protocol_accepts_rejects_and_explains() {
    let icpc = r#"if (labs(found) == wanted) return 42;
        chdir(argv[3]); fputs("too far", fopen("teammessage.txt", "w")); return 43;"#;
    let cms = r#"printf("%d.0\n", labs(found) == wanted); fputs("too far", stderr);"#;
    let checkers = [
        ("testlib", testlib(r#"fputs("too far", stderr); return labs(found) != wanted;"#)),
        ("icpc", checker("stdin", "argv[2]", icpc)),
        ("cms", checker(r#"fopen(argv[3], "r")"#, "argv[2]", cms)),
    ];
    let desk = Desk::with_sum();
    for (protocol, source) in checkers {
        configure(&desk, &format!("protocol = \"{protocol}\""));
        desk.write("sum/checker.c", source);
        assert_eq!(report_on(&desk, "puts(\"-3\");", &[])["verdict"], "AC", "{protocol}");
        let wrong = &report_on(&desk, "puts(\"4\");", &[])["tests"][0];
        assert_eq!([&wrong["verdict"], &wrong["message"]], ["WA", "too far"], "{protocol}");
    }
}

#[test]
fn a_partial_score_is_the_worst_or_the_mean_of_the_tests() {
    let desk = Desk::with_sum();
    add_test(&desk, "tests/1", 2, 2);
    add_test(&desk, "tests/2", 4, 4);
    let by_testlib = r#"fprintf(stderr, "points %f", 1.0 * found / wanted); return 7;"#;
    let by_cms = r#"printf("%f", 1.0 * found / wanted);"#;
    let checkers = [
        ("testlib", testlib(by_testlib)),
        ("cms", checker(r#"fopen(argv[3], "r")"#, "argv[2]", by_cms)),
    ];
    for (protocol, source) in checkers {
        desk.write("sum/checker.c", source);
        for (scoring, score) in [("min", 25.0), ("sum", 37.5)] {
            configure(&desk, &format!("protocol = \"{protocol}\"\nscoring = \"{scoring}\""));
            let report = report_on(&desk, "puts(\"2\");", &[]);
            assert_eq!(column(&report["tests"], "verdict"), "PARTIAL PARTIAL");
            assert_eq!(report["score"], score, "{protocol}, {scoring}");
        }
    }
}

#[test]
fn a_checker_that_gives_no_verdict_is_a_judge_error() {
    let desk = Desk::with_sum();
    let cases = [
        ("testlib", "abort();"),
        ("testlib", "return 3;"),
        ("testlib", r#"fputs("points 1.5", stderr); return 7;"#),
        ("testlib", "does not compile"),
        ("icpc", "return 0;"),
        ("cms", "puts(\"nan\");"),
    ];
    for (protocol, body) in first_or_all(2, cases) {
        configure(&desk, &format!("protocol = \"{protocol}\""));
        desk.write("sum/checker.c", in_c(body));
        assert_eq!(report(&desk, "sum.c", &[])["verdict"], "JE", "{body}");
        submit(&desk, "sum.c", &[]).exits(3).says("not your fault").says("checker.c");
    }
}

#[test]
fn a_python_checker_that_raises_is_a_judge_error() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = Desk::with_sum();
    desk.write("sum/checker.py", "int('three')\n");
    assert_eq!(report(&desk, "sum.c", &[])["verdict"], "JE");
}

#[test]
fn a_generator_that_fails_or_changes_is_a_judge_error() {
    let desk = Desk::with_sum();
    configure(&desk, "generate = [\"pair\"]");
    desk.write("sum/solutions/reference.c", desk.read("sum.c"));
    desk.write("sum/generators/pair.c", in_c("puts(\"5 6\");"));
    desk.agon(&["verify", "sum", "--pin"]).exits(0);
    assert_eq!(column(&report(&desk, "sum.c", &[])["tests"], "verdict"), "AC AC");
    desk.write("sum/generators/pair.c", in_c("puts(\"5 7\");"));
    submit(&desk, "sum.c", &[]).exits(3).says("hashes.toml");
    desk.write("sum/generators/pair.c", in_c("return 1;"));
    submit(&desk, "sum.c", &[]).exits(3).says("pair.c");
}

#[test]
fn an_icpc_checker_may_give_a_share() {
    let desk = Desk::with_sum();
    configure(&desk, "protocol = \"icpc\"");
    desk.write(
        "sum/checker.c",
        in_c(r#"fputs("0.25", fopen("score_multiplier.txt", "w")); return 42;"#),
    );
    let report = report_on(&desk, ADD, &[]);
    assert_eq!((&report["verdict"], &report["score"]), (&"PARTIAL".into(), &25.into()));
}
