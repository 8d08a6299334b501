//! Mistakes that need no coach. Each is named only where an experiment or the compiler proves it.

use serde_json::Value;

use crate::common::{Desk, first_or_all, lacks, skips_slow_test};
use crate::diagnosis::VALIDATOR;

const MANIFEST: &str = "title = \"Sums\"\ntime_limit = \"1s\"\nmemory_limit = \"32MiB\"\n";
/// Each test changes a part of it. It is C and C++.
const RIGHT: &str = r#"#include <stdio.h>
long long other;
int main(void) {
    int t, n; long long a;
    scanf("%d", &t);
    while (t-- > 0) {
        long long sum = 0;
        scanf("%d", &n);
        while (n-- > 0 && scanf("%lld", &a) == 1) sum += a;
        printf("%lld\n", sum);
    }
}
"#;
const RIGHT_PYTHON: &str = "numbers = []\nfor _ in range(int(input())):\n    input()\n    \
                            numbers = list(map(int, input().split()))\n    print(sum(numbers))\n";

type Changes<'a> = &'a [(&'a str, &'a str)];

fn desk() -> Desk {
    let desk = Desk::new().sharing_cache();
    desk.write("sums/problem.toml", MANIFEST)
        .write("sums/validator.c", VALIDATOR)
        .write("sums/solutions/reference.c", RIGHT)
        .write("sums/samples/1.in", "1\n2\n1 2\n")
        .write("sums/tests/1.in", "3\n2\n4 2\n1\n7\n2\n5000000000 6\n");
    desk
}

fn submitted(desk: &Desk, file: &str, changes: Changes) -> Value {
    let mut source = if file.ends_with(".py") { RIGHT_PYTHON } else { RIGHT }.to_owned();
    for (old, new) in changes {
        assert!(source.contains(old), "{old}");
        source = source.replace(old, new);
    }
    desk.write(file, source).agon(&["submit", "sums", file, "--json"]).json()
}

/// Each note's kind, with its line if it has one.
fn notes(report: &Value) -> Vec<String> {
    let note = |one: &Value| match &one["line"] {
        Value::Null => one["kind"].as_str().unwrap().to_owned(),
        line => format!("{}:{line}", one["kind"].as_str().unwrap()),
    };
    report["diagnosis"].as_array().into_iter().flatten().map(note).collect()
}

#[track_caller]
fn assert_note(report: &Value, note: &str, words: &str) {
    assert_eq!(notes(report), [note], "{report}");
    let message = report["diagnosis"][0]["message"].as_str().unwrap();
    assert!(message.contains(words), "{message}");
}

#[test]
fn a_slip_is_named_when_mending_it_makes_the_program_pass() {
    let cases: [(Changes, _, _); 5] = [
        (
            &[("sum += a;", "sum += a & 1 == 0 ? a : a / 2 * 2 + 1;")],
            "precedence:9",
            "(a & 1) == 0",
        ),
        (&[("%lld", "%I64d")], "windows-format:9", "%lld"),
        (&[("sum = 0", "sum")], "unset-variable:7", "“sum = 0”"),
        (&[("sum += a;", "if (a = 0) sum++; else sum += a;")], "assignment-as-test:9", "(a == 0)"),
        (&[("sum = 0", "sum = 1 << other - 1")], "precedence:7", "(1 << other) - 1"),
    ];
    let desk = desk();
    for (changes, note, words) in first_or_all(2, cases) {
        assert_note(&submitted(&desk, "mine.c", changes), note, words);
    }
}

#[test]
fn a_comparator_that_is_true_for_equal_items_is_named() {
    let sorted =
        "int two[] = {0, 1}; std::stable_sort(two, two + 2, is_less); long long sum = two[0];";
    let changes = [
        ("<stdio.h>", "<cstdio>\n#include <algorithm>"),
        ("long long other;", "bool is_less(int a, int b) { return a / 2 <= b / 2; }"),
        ("long long sum = 0;", sorted),
    ];
    assert_note(&submitted(&desk(), "mine.cpp", &changes), "loose-comparator:3", "Write < for <=");
}

#[test]
fn a_warning_that_is_not_the_cause_is_not_named() {
    let harmless = "other = a & 1 == 0; int unset; other += unset; sum += a + (a == 7);";
    let report = submitted(&desk(), "mine.c", &[("sum += a;", &format!("{{ {harmless} }}"))]);
    assert_eq!((&report["verdict"], notes(&report)), (&"WA".into(), vec![]));
}

#[test]
fn a_variable_that_needs_another_value_than_zero_is_still_found() {
    if skips_slow_test() {
        return;
    }
    let changes =
        [("sum = 0", "sum = 0, factor"), ("sum += a", "sum += a % 99999999999 * (factor | 2)")];
    assert_note(&submitted(&desk(), "mine.c", &changes), "unset-variable:7", "“factor” may be");
}

#[test]
fn what_one_case_leaves_for_the_next_is_named() {
    let global: Changes = &[("long long sum = 0;", ""), ("long other", "long other, sum")];
    let cases: [(_, _, Changes, _, _); 5] = [
        ("gcc", "mine.c", global, "state-not-cleared", "passes alone"),
        (
            "g++",
            "mine.cpp",
            &[global[0], global[1], ("<stdio.h>", "<iostream>")],
            "state-not-cleared:2",
            "“sum”",
        ),
        (
            "python3",
            "mine.py",
            &[("numbers = list", "numbers += list")],
            "state-not-cleared:1",
            "“numbers”",
        ),
        ("gcc", "mine.c", &[("\\n", "")], "no-line-break", "line break"),
        (
            "gcc",
            "mine.c",
            &[("sum);", "sum); if (sum == 7) return 0;")],
            "stops-early",
            "after case 1 of 2",
        ),
    ];
    let desk = desk();
    for (tool, file, changes, note, words) in first_or_all(1, cases) {
        if !lacks(&[tool]) {
            assert_note(&submitted(&desk, file, changes), note, words);
        }
    }
}

#[test]
fn the_items_of_one_list_are_not_taken_for_cases() {
    // The reference prints the sum so far, and the student starts afresh.
    let desk = desk();
    let running = RIGHT.replace("long long sum = 0;", "").replace("long other", "long sum");
    let report = submitted(desk.write("sums/solutions/reference.c", running), "mine.c", &[]);
    assert_eq!((&report["verdict"], notes(&report)), (&"WA".into(), vec![]));
}

#[test]
fn a_file_that_is_not_there_is_named_whatever_the_verdict() {
    let cases = [
        (r#"FILE *f = fopen("in.txt", "r"); stdin = f; t = 0;"#, "RE", "in.txt"),
        (
            r#"freopen("in.txt", "r", stdin); freopen("out.txt", "w", stdout); t = 0;"#,
            "WA",
            "in.txt",
        ),
        (r#"freopen("/home/άννα/in", "r", stdin); t = 0;"#, "WA", "/home/άννα/in"),
        (
            r#"freopen("sums" ".in", "r", stdin); while (ungetc(getchar(), stdin) < 0);"#,
            "TLE",
            "sums.in",
        ),
    ];
    let desk = desk();
    for (opening, verdict, name) in first_or_all(2, cases) {
        let report =
            submitted(&desk, "mine.c", &[("long long a;", &format!("long long a; {opening}"))]);
        assert_eq!((&report["verdict"], report.get("counterexample")), (&verdict.into(), None));
        assert_note(&report, "missing-file:4", &format!("“{name}”"));
    }
}

#[test]
fn a_file_that_is_opened_only_where_it_exists_is_no_mistake() {
    let guarded = r#"long long a; if (fopen("in.txt", "r")) freopen("in.txt", "r", stdin);"#;
    // It takes 0.3 s before it reads anything.
    let slow = "long clock(void); while (clock() < 300000); scanf(\"%d\", &t);";
    let changes = [("long long a;", guarded), ("sum = 0", "sum = 1"), ("scanf(\"%d\", &t);", slow)];
    let desk = desk();
    let mut source = RIGHT.to_owned();
    changes.iter().for_each(|(old, new)| source = source.replace(old, new));
    desk.write("mine.c", source);
    let report = desk.agon(&["test", "sums", "mine.c", "--exam", "--json"]).json();
    assert_eq!((&report["verdict"], notes(&report)), (&"WA".into(), vec![]));
}

#[test]
fn recursion_that_fills_pythons_memory_is_named_and_a_large_list_is_not() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = desk();
    let endless = "import sys; sys.setrecursionlimit(10**9)\ndef down(n):\n    if n == 0: return 0\n    \
                   return down(n - 2)\ndown(1)";
    let deep = "def down(n): return n and down(n - 1)\ndown(5000)\nnumbers = [1] * 10**7";
    let diagnosed = |start: &str| {
        desk.write("mine.py", format!("{start}\n"));
        let report = desk.agon(&["test", "sums", "mine.py", "--exam", "--json"]).exits(1).json();
        assert_eq!(report["verdict"], "MLE");
        report
    };
    assert_note(&diagnosed(endless), "deep-recursion:4", "“down”");
    assert_eq!(notes(&diagnosed(deep)), [""; 0]);
}

#[test]
fn an_accepted_program_is_told_of_calls_too_deep_for_other_judges() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = desk();
    let python = |depth: u32| {
        let start = format!("def down(n): return n and down(n - 1)\ndown({depth})");
        submitted(&desk, "mine.py", &[("numbers = []", &start)])
    };
    assert_eq!(python(900).get("diagnosis"), None);
    let deep = python(2000);
    assert_eq!(deep["verdict"], "AC");
    assert_note(&deep, "other-judges:1", "setrecursionlimit");
    let exam = desk.agon(&["submit", "sums", "mine.py", "--exam", "--json"]).exits(0).json();
    assert_eq!(exam.get("diagnosis"), None);

    let down =
        "int down(int n) { volatile char a[1000] = {0}; return n ? down(n - 1) + a[n % 9] : 0; }";
    let report = submitted(
        &desk,
        "mine.c",
        &[("long long other;", down), ("int t,", "int t = down(20000),")],
    );
    assert_eq!(report["verdict"], "AC");
    assert_note(&report, "other-judges", "of stack");
}

#[test]
fn the_shift_is_named_where_a_mask_is_too_narrow() {
    if skips_slow_test() {
        return;
    }
    let mask = "{ sum += a + (a == 7); other = __builtin_ctzll(other); other = 1ULL << (64 + n); }";
    assert_note(
        &submitted(&desk(), "mine.c", &[("sum += a;", mask)]),
        "undefined-behaviour:9",
        "a shift",
    );
}

#[test]
fn a_compile_error_starts_with_its_line_and_its_cause() {
    if lacks(&["g++"]) {
        return;
    }
    let cases = [
        ("conio.h", "", "1:10: conio.h exists only on Windows"),
        (
            "set",
            "struct P {}; void f(std::set<P> s) { s.insert({P()}); }",
            "2:46: C++ does not know how to compare two “P”",
        ),
        (
            "unordered_set",
            "std::unordered_set<std::pair<int, int>> s;",
            "2:41: “pair<int, int>” cannot be the key",
        ),
        ("algorithm", "long long a = std::max(1LL, 0);", "2:23: max needs two values of one type"),
        ("iostream", "void f(int a) { std::cin << a; }", "2:26: The arrows point the wrong way"),
        ("cmath", "int y1;", "2:5: The standard library already uses the name “y1”"),
        (
            "cstdio",
            "int few[2] = {1}, many[100000000] = {1};",
            "2:1: An array with starting values",
        ),
    ];
    let desk = desk();
    for (header, code, start) in first_or_all(2, cases) {
        desk.write("a.cpp", format!("#include <{header}>\n{code}\nint main() {{}}\n"));
        let shown = desk.agon(&["run", "a.cpp"]).exits(1).stderr;
        assert!(shown.starts_with(&format!("a.cpp:{start}")), "{shown}");
        assert!(
            shown.matches("/include/").count() <= 1 && !shown.contains("bug report"),
            "{shown}"
        );
    }
}

#[test]
fn a_graders_task_says_what_is_doubled_or_missing() {
    let desk = desk();
    desk.write("sums/graders/grader.c", "int solve(void);\nint main(void) { return solve(); }\n")
        .write("sums/solutions/reference.c", "int solve(void) { return 0; }\n");
    let diagnosed = |source: &str| {
        desk.write("mine.c", source).agon(&["test", "sums", "mine.c", "--json"]).exits(1).json()
    };
    let doubled = diagnosed("int solve(void) { return 0; }\nint main(void) {}\n");
    assert_note(&doubled, "compile-cause:2", "Remove your main");
    assert_note(&diagnosed("int solved(void) { return 0; }\n"), "compile-cause", "calls “solve”");
    let shown = desk.agon(&["test", "sums", "mine.c"]).stdout;
    assert_eq!(shown.matches("The grader calls").count(), 1, "{shown}");
}
