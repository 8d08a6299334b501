//! Verdicts, scores and reports for plain batch problems.

use serde_json::{Value, json};

use crate::common::{Desk, MANIFEST, Ran, repository};
use crate::sums::{ADD, add_test, column, configure, in_c, report, report_on, solution, submit};

const SUBTASKS: &str = r#"
[[subtask]]
name = "small"
points = 20
[[subtask]]
name = "middle"
points = 30
[[subtask]]
name = "large"
points = 50
needs = ["small"]
"#;

/// A sample with `a` = 0, then three tests a subtask, with `a` from 1 to 9.
fn with_subtasks() -> Desk {
    let desk = Desk::new();
    configure(&desk, SUBTASKS);
    add_test(&desk, "samples/1", 0, 5);
    for a in 1..=9 {
        let subtask = ["small", "middle", "large"][(a as usize - 1) / 3];
        add_test(&desk, &format!("tests/{subtask}/{a}"), a, 5);
    }
    desk
}

fn wrong_when(condition: &str) -> String {
    format!("b += {condition}; {ADD}")
}

#[test]
fn a_bundled_reference_scores_100_in_an_empty_folder() {
    let reference = repository("problems/nim/solutions/reference.rs");
    Desk::new().sharing_cache().agon(&["submit", "nim", &reference]).exits(0).says("100/100");
}

#[test]
fn the_json_report_has_the_promised_fields() {
    let report = report(&Desk::with_sum(), "sum.c", &[]);
    let promised = json!({
        "problem": "sum", "language": "c", "verdict": "AC", "score": 100, "max_score": 100
    });
    for (field, value) in promised.as_object().unwrap() {
        assert_eq!(report[field], *value, "{field}");
    }
    assert!(["namespaces", "landlock"].contains(&report["sandbox"].as_str().unwrap()));
    assert!(report["compile_log"].is_string());
    assert_eq!(column(&report["subtasks"], "max_score"), "100");
    let test = &report["tests"][0];
    assert_eq!([&test["name"], &test["verdict"], &test["message"]], ["1", "AC", ""]);
    for measure in ["cpu_ms", "wall_ms", "memory_kib"] {
        assert!(test[measure].as_f64().unwrap() > 0.0, "{measure}");
    }
}

#[test]
fn each_failure_gets_its_verdict_and_a_reason_in_words() {
    let desk = Desk::with_sum();
    configure(&desk, "output_limit = \"1MiB\"");
    let touch =
        "volatile char *p = malloc(64 << 20); for (int i = 0; i < 64 << 20; i += 4096) p[i] = 1;";
    let cases = [
        ("puts(\"4\");", "WA", "expected “3”, found “4”"),
        ("", "WA", "there is no output"),
        ("puts(\"3 3\");", "WA", "expected the end of the output"),
        ("while (clock() < 20 * CLOCKS_PER_SEC);", "TLE", "CPU time"),
        (touch, "MLE", "32 MiB"),
        ("for (int i = 0; i < 1 << 22; i++) puts(\"3\");", "OLE", "1 MiB"),
        ("puts(\"3\"); return 7;", "RE", "exit code 7"),
        ("*(volatile int *)a = 1;", "RE", "SIGSEGV"),
        ("puts(\"3\"); fflush(stdout); abort();", "RE", "SIGABRT"),
    ];
    for (body, verdict, reason) in cases {
        let report = report_on(&desk, body, &["--time-limit", "400ms", "--memory-limit", "32MiB"]);
        assert_eq!((&report["verdict"], &report["score"]), (&json!(verdict), &json!(0)), "{body}");
        assert!(column(&report["tests"], "message").contains(reason), "{report}");
    }
}

#[test]
fn a_compile_error_carries_the_log_and_runs_nothing() {
    let report = report_on(&Desk::with_sum(), "undeclared_name++;", &[]);
    assert_eq!(report["verdict"], "CE");
    assert!(report["compile_log"].as_str().unwrap().contains("undeclared_name"));
    assert_eq!(column(&report["tests"], "verdict"), "SKIPPED");
}

#[test]
fn a_subtask_stops_at_its_first_failure_unless_all_are_asked_for() {
    let desk = with_subtasks();
    let stopped = report_on(&desk, &wrong_when("a == 5"), &[]);
    assert_eq!(column(&stopped["tests"], "verdict"), "AC AC AC AC AC WA SKIPPED AC AC AC");
    assert_eq!(column(&stopped["subtasks"], "score"), "20 0 50");
    let all = report_on(&desk, &wrong_when("a == 5"), &["--all"]);
    assert_eq!(column(&all["tests"], "verdict"), "AC AC AC AC AC WA AC AC AC AC");
    assert_eq!([&stopped["score"], &all["score"]], [70, 70]);
}

#[test]
fn a_subtask_scores_nothing_without_the_one_that_it_needs() {
    let desk = with_subtasks();
    for flags in [&[][..], &["--all"]] {
        let report = report_on(&desk, &wrong_when("a == 3"), flags);
        assert_eq!(column(&report["subtasks"], "score"), "0 30 0");
    }
    submit(&desk, "attempt.c", &[]).exits(1).says("needs small").says("30/100");
}

#[test]
fn the_first_failure_in_test_order_decides_whatever_the_jobs() {
    let desk = with_subtasks();
    // The first failure is the last to finish.
    let body = format!("if (a == 2) usleep(200000), b++; if (a == 3 || a == 4) abort(); {ADD}");
    for all in [&[][..], &["--all"]] {
        let outcome = |jobs| {
            let report = report_on(&desk, &body, &[&["-j", jobs], all].concat());
            assert_eq!([&report["verdict"], &report["failure"]["test"]], ["WA", "small/2"]);
            let tests = ["verdict", "message"].map(|field| column(&report["tests"], field));
            (tests, report["subtasks"].clone(), report["score"].clone())
        };
        assert_eq!(outcome("1"), outcome("4"));
    }
}

#[test]
fn test_runs_the_samples_alone() {
    let desk = with_subtasks();
    desk.write("attempt.c", solution(&wrong_when("a > 0")));
    let report = desk.agon(&["test", "sum", "attempt.c", "--json"]).exits(0).json();
    assert_eq!(column(&report["tests"], "name"), "sample/1");
}

#[test]
fn a_failure_is_shown_harmlessly_within_80_columns() {
    let desk = Desk::with_sum();
    desk.write("sum/tests/1.in", format!("41 1\n{}\n", "77 ".repeat(50_000)));
    desk.write("sum/tests/1.out", "first\n42\n");
    desk.write("attempt.c", solution(r#"printf("first\n\033[2J\a%0900d\n", 1);"#));
    for lang in ["en", "el"] {
        let page = submit(&desk, "attempt.c", &["--lang", lang]).exits(1).says("41 1").says("42");
        assert!(!page.stdout.contains(['\x1b', '\x07']), "{page:?}");
        assert!(page.stdout.lines().all(|line| line.chars().count() <= 80), "{}", page.stdout);
        assert!(page.stdout.lines().count() < 40, "{}", page.stdout);
    }
    submit(&desk, "attempt.c", &[]).says("line 2, token 1");
}

#[test]
fn exam_feedback_reveals_nothing_of_a_hidden_test() {
    let desk = Desk::with_sum();
    configure(&desk, "feedback = \"exam\"");
    add_test(&desk, "tests/1", 314_159_265, 0);
    desk.write("attempt.c", solution(r#"fprintf(stderr, "%ld", a); printf("%ld 0", a);"#));
    for flags in [&[][..], &["--json"]] {
        let ran = desk.agon(&[&["submit", "sum", "attempt.c"], flags].concat()).exits(1);
        assert!(!format!("{ran:?}").contains("314159265"), "{ran:?}");
    }
}

#[test]
fn each_comparison_accepts_what_it_should_and_no_more() {
    let desk = Desk::with_sum();
    desk.write("sum/tests/1.out", "Yes 0.5\n");
    // Prints its input, so that one build serves every case.
    desk.write("echo.c", in_c("for (int c; (c = getchar()) != EOF;) putchar(c);"));
    let cases = [
        ("tokens", "Yes\t0.5  \r\n\n", "yes 0.5\n"),
        ("case-insensitive", "YES 0.5", "YES 0.50"),
        ("exact", "Yes 0.5\n", "Yes 0.5"),
        ("floats", "Yes 0.5000009", "Yes 0.500002"),
        ("floats", "Yes 5e-1", "Yes nan"),
    ];
    for (how, right, wrong) in cases {
        configure(&desk, &format!("compare = \"{how}\"\nbinary = true"));
        for (output, verdict) in [(right, "AC"), (wrong, "WA")] {
            desk.write("sum/tests/1.in", output);
            assert_eq!(report(&desk, "echo.c", &[])["verdict"], verdict, "{how}: {output:?}");
        }
    }
}

#[test]
fn an_edited_test_or_source_is_never_served_from_the_cache() {
    let desk = Desk::with_sum();
    assert_eq!(report_on(&desk, ADD, &[])["verdict"], "AC");
    desk.write("sum/tests/1.out", "4\n");
    assert_eq!(report_on(&desk, ADD, &[])["verdict"], "WA");
    assert_eq!(report_on(&desk, &wrong_when("1"), &[])["verdict"], "AC");
}

#[test]
fn a_file_name_may_hold_spaces_greek_or_a_leading_dash() {
    let desk = Desk::with_sum();
    for name in ["my sum.c", "άθροισμα.c", "./-o.c", "SUM.C"] {
        desk.write(name, solution(ADD));
        assert_eq!(report(&desk, name, &[])["verdict"], "AC", "{name}");
    }
}

#[test]
fn run_passes_the_streams_through_and_reports_a_crash() {
    let desk = Desk::with_sum();
    assert_eq!(Ran::of(&mut desk.command(&["run", "sum.c"]), "20 22\n").exits(0).stdout, "42\n");
    desk.write("crash.c", solution("abort();"));
    desk.agon(&["run", "crash.c"]).exits(1).says("SIGABRT");
}

#[test]
fn problems_are_found_here_then_in_the_variable_then_in_the_bundle() {
    let desk = Desk::new();
    let shelve = |folder: &str, title: &str| {
        desk.write(&format!("{folder}/nim/problem.toml"), MANIFEST.replace("Sum", title));
        desk.write(&format!("{folder}/nim/tests/1.in"), "1\n");
        desk.write(&format!("{folder}/nim/tests/1.ans"), "1\n");
    };
    let show = || Ran::of(desk.command(&["show", "nim"]).env("AGON_PROBLEMS", "a:b"), "").exits(0);
    show().says("LOSE");
    shelve("b", "From the variable");
    show().says("From the variable");
    shelve("problems", "From here");
    show().says("From here");
}

#[test]
fn every_bundled_problem_is_listed_and_shown_within_80_columns() {
    let desk = Desk::new();
    let list: Value = desk.agon(&["list", "--json"]).exits(0).json();
    assert!(column(&list, "id").contains("mex bachet powers-of-two"));
    for id in column(&list, "id").split(' ') {
        for lang in ["en", "el"] {
            let page = desk.agon(&["show", id, "--lang", lang]).exits(0).stdout;
            assert!(page.lines().all(|line| line.chars().count() <= 80), "{page}");
            assert!(!page.contains("{{") && !page.contains(['$', '\\']), "{page}");
        }
    }
}

#[test]
fn completions_name_the_commands() {
    for shell in ["bash", "zsh", "fish"] {
        Desk::new().agon(&["completions", shell]).exits(0).says("submit");
    }
}
