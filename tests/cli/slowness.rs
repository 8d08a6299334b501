//! Why a program runs out of time: the line, the variable, and slow reading, writing or waiting.

use serde_json::Value;

use crate::common::{Desk, lacks, repository, skips_slow_test};

const VALIDATOR: &str = r#"#include <stdio.h>
int main(void) {
    long n, a;
    if (scanf("%ld", &n) != 1 || n < 1) return 1;
    while (n--) if (scanf("%ld", &a) != 1) return 1;
    return scanf("%ld", &a) != EOF;
}"#;

/// Prints back each number, after a `step` that is on line 6.
fn echo(step: &str) -> String {
    format!(
        "#include <stdio.h>
#include <unistd.h>
int main(void) {{
    long n, a;
    for (scanf(\"%ld\", &n); scanf(\"%ld\", &a) == 1;) {{
        {step}
        printf(\"%ld\\n\", a);
    }}
}}
"
    )
}

/// A problem with one stored test of `count` ones, which are to be printed back.
fn desk(count: usize) -> Desk {
    let desk = Desk::new().sharing_cache();
    desk.write(
        "echo/problem.toml",
        "title = \"Echo\"\ntime_limit = \"200ms\"\nmemory_limit = \"256MiB\"\n",
    )
    .write("echo/tests/1.in", format!("{count}\n{}", "1\n".repeat(count)))
    .write("echo/tests/1.out", "1\n".repeat(count));
    desk
}

fn with_validator(desk: Desk) -> Desk {
    desk.write("echo/validator.c", VALIDATOR).write("echo/solutions/reference.c", echo(""));
    desk
}

fn too_slow(desk: &Desk, words: &[&str]) -> Value {
    let report = desk.agon(&[&["submit", "--json"], words].concat()).exits(1).json();
    assert_eq!(report["verdict"], "TLE", "{report}");
    report
}

fn diagnosed(desk: &Desk, file: &str, text: &str) -> Value {
    too_slow(desk.write(file, text), &["echo", file])
}

/// Each note's kind, with its line if it has one.
fn notes(report: &Value) -> Vec<String> {
    let all = report["diagnosis"].as_array().into_iter().flatten();
    let shown = |note: &Value| match (note["kind"].as_str().unwrap(), note["line"].as_u64()) {
        (kind, Some(line)) => format!("{kind} {line}"),
        (kind, None) => kind.to_owned(),
    };
    all.map(shown).collect()
}

#[track_caller]
fn assert_says(report: &Value, note: usize, text: &str) {
    let message = report["diagnosis"][note]["message"].as_str().unwrap_or_default();
    assert!(message.contains(text), "no {text:?} in {}", report["diagnosis"]);
}

#[test]
fn a_slow_program_is_shown_its_line_and_its_growth() {
    let desk = with_validator(desk(100_000));
    let report = diagnosed(&desk, "mine.c", &echo("for (volatile long i = 0; i < n; i++);"));
    assert_eq!(notes(&report), ["slow-line 6", "time-growth"]);
    assert_says(&report, 0, "mine.c, line 6: this line takes");
    assert_says(&report, 1, "reaches 100000");
}

#[test]
fn an_endless_program_is_shown_a_tiny_input_and_its_line() {
    let desk = with_validator(desk(1000));
    let report = diagnosed(&desk, "mine.c", &echo("for (volatile int i = 0; n > 0;);"));
    assert_eq!(notes(&report), ["never-ends", "slow-line 6"]);
    assert_eq!(report["counterexample"]["input"], "2\n1\n1\n");
}

#[test]
fn a_search_in_a_python_list_is_charged_to_its_own_line_and_not_the_next_call() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = desk(1000);
    desk.write(
        "βοήθεια.py",
        "def has(x, items):\n    found = x in items\n    return bool(found)\n",
    );
    let main =
        "from βοήθεια import has\nitems = list(range(99999))\nwhile True:\n    has(-1, items)\n";
    let report = diagnosed(&desk, "my file.py", main);
    assert_eq!(notes(&report), ["slow-line 2"]);
    assert_eq!(report["diagnosis"][0]["file"], "βοήθεια.py");
    assert_says(&report, 0, "called from my file.py, line 4");
}

#[test]
fn time_in_the_library_is_charged_to_a_header_of_the_users_own() {
    if skips_slow_test() || lacks(&["g++"]) {
        return;
    }
    let desk = desk(1000);
    // The set stays small, because the time to free it is the caller's.
    let header = "#include <set>\r\ninline int add(std::set<int> copy, int x) {\r\n\
                  for (int i = 0; i < 9999; i++) copy.insert(x + i % 9);\r\nreturn copy.size();\r\n}\r\n";
    let main = "#include \"lib/my set.h\"\nvolatile int write, open;\nint main() {\n\
                for (;;)\nwrite = add({}, open);\n}\n";
    let report = diagnosed(desk.write("lib/my set.h", header), "a.cpp", main);
    assert_eq!(report["diagnosis"][0]["file"], "lib/my set.h", "{report}");
    assert_says(&report, 0, "copy.insert(x + i % 9)");
    assert_says(&report, 0, "called from a.cpp, line 5");
}

#[test]
fn rust_is_sampled_in_its_threads_and_told_of_println() {
    if skips_slow_test() || lacks(&["rustc"]) {
        return;
    }
    let desk = desk(3_000_000);
    let searches = "fn main() {\nstd::thread::spawn(|| {\nlet mut seen = vec![0u64];\n\
                    for x in 1.. {\nif !seen.contains(&x) {\nseen.push(x);\n}\n}\n}).join().unwrap();\n}";
    assert_eq!(notes(&diagnosed(&desk, "a.rs", searches)), ["slow-line 5"]);
    let prints = "fn main() {\nfor _ in 0..3000000 {\nprintln!(\"1\");\n}\n}";
    let report = diagnosed(&desk, "b.rs", prints);
    assert_eq!(notes(&report), ["slow-output 3"]);
    assert_says(&report, 0, "BufWriter");
}

#[test]
fn code_from_a_jit_is_named_by_its_loop() {
    if skips_slow_test() || lacks(&["pypy3", "javac"]) {
        return;
    }
    let desk = desk(1000);
    desk.write(
        "a.py",
        "x = 1\nwhile x:\n    for i in range(99999):\n        x = x * 3 % 1000003\n",
    );
    assert_eq!(notes(&too_slow(&desk, &["echo", "a.py", "-l", "pypy"])), ["slow-line 3"]);
    let java = "class Thread { public static void main(String[] a) {\nlong x = 1;\nwhile (x > 0) {\n\
                for (int i = 0; i < 9999999; i++)\nx = x * 3 % 1000003;\n}\n}}";
    assert_eq!(notes(&diagnosed(&desk, "A.java", java)), ["slow-line 4"]);
}

#[test]
fn slow_streams_are_told_apart() {
    if skips_slow_test() || lacks(&["g++", "python3"]) {
        return;
    }
    let desk = desk(4_000_000);
    let cpp = |body: &str| {
        format!("#include <iostream>\nusing namespace std;\nint main() {{\n{body}\n}}")
    };
    let reads = cpp("for (double a; cin >> a;);");
    let flushes = cpp("for (int i = 0; i < 4000000; i++) cout << 1 << endl;");
    for (file, text, note, advice) in [
        ("a.cpp", &reads[..], "slow-input 4", "sync_with_stdio"),
        ("b.cpp", &flushes, "slow-output 4", "'\\n' instead"),
        ("a.py", "for _ in range(4000001):\n    input()\n", "slow-input 2", "sys.stdin.readline"),
        ("b.py", "for _ in range(4000000):\n    print(1, flush=True)\n", "slow-output 2", "flush"),
        (
            "c.py",
            "import sys\nwhile 1:\n    print(1, file=sys.stderr)\n",
            "slow-stderr 3",
            "Remove",
        ),
    ] {
        let report = too_slow(desk.write(file, text), &["echo", file, "--time-limit", "50ms"]);
        assert_eq!(notes(&report), [note], "{file}");
        assert_says(&report, 0, advice);
    }
}

#[test]
fn streams_are_not_blamed_for_an_algorithm_or_an_endless_loop() {
    if skips_slow_test() || lacks(&["python3"]) {
        return;
    }
    let desk = desk(100_000);
    let sums =
        "n = int(input())\nfor _ in range(n):\n    print(input(), flush=sum(range(n)) > 0)\n";
    assert_eq!(notes(&diagnosed(&desk, "a.py", sums)), ["slow-line 3"]);
    let endless = echo("for (;;) puts(\"1\"), fflush(stdout);");
    assert_eq!(notes(&diagnosed(&desk, "a.c", &endless)), ["slow-line 6"]);
}

#[test]
fn a_program_that_waits_is_told_where() {
    if skips_slow_test() || lacks(&["python3"]) {
        return;
    }
    let desk = desk(1000);
    assert_eq!(notes(&diagnosed(&desk, "a.c", &echo("sleep(20);"))), ["waits 6"]);
    assert_eq!(notes(&diagnosed(&desk, "a.py", "import time\ntime.sleep(20)\n")), ["waits 2"]);
}

#[test]
fn a_test_too_large_for_text_is_sampled_past_its_reading() {
    if skips_slow_test() {
        return;
    }
    let reads_first = "#include <stdio.h>\nint main(void) {\nlong a;\n\
                       while (scanf(\"%ld\", &a) == 1);\nfor (volatile int i = 0;;);\n}";
    assert_eq!(notes(&diagnosed(&desk(4_300_000), "a.c", reads_first)), ["slow-line 5"]);
}

#[test]
fn a_slow_mistake_is_named_only_if_the_same_tests_are_quick() {
    if skips_slow_test() {
        return;
    }
    let desk = with_validator(desk(100_000));
    let slow_on = |test: &str| echo(&format!("for (volatile long i = 0; {test} && i < n; i++);"));
    let declared = "[\"twos.c\"]\nverdict = \"TLE\"\nmistake = \"You dwell on twos.\"\n";
    desk.write("echo/problem.toml", desk.read("echo/problem.toml").replace("200ms", "600ms"))
        .write("echo/tests/2.in", format!("100000\n{}", "2\n".repeat(100_000)))
        .write("echo/solutions/twos.c", slow_on("a == 2"))
        .write("echo/solutions/expected.toml", declared);
    let is_named =
        |test| notes(&diagnosed(&desk, "a.c", &slow_on(test))).contains(&"known-mistake".into());
    assert!(is_named("a > 1"));
    assert!(!is_named("a > 0") && !is_named("a == 1"));
    // A slow solution that has no explanation now fits as well.
    desk.write("echo/solutions/evens.c", slow_on("a % 2 == 0")).write(
        "echo/solutions/expected.toml",
        format!("{declared}[\"evens.c\"]\nverdict = \"TLE\"\n"),
    );
    assert!(!is_named("a > 1"));
}

#[test]
fn trainees_slow_solutions_are_told_their_causes() {
    if skips_slow_test() || lacks(&["g++", "javac"]) {
        return;
    }
    let desk = Desk::new().sharing_cache();
    let report_on = |file: &str| {
        let problem = file.split_once("--").unwrap().0;
        let path = repository(&format!("tests/fixtures/slow/{file}"));
        too_slow(&desk, &[problem, &path, "--time-limit", "400ms"])
    };
    let memset = report_on("mex--memset-every-case.cpp");
    assert_eq!(notes(&memset), ["slow-line 9", "time-growth"]);
    assert_says(&memset, 1, "as t grows");
    let strlen = report_on("powers-of-two--strlen-in-loop.cpp");
    assert_eq!(notes(&strlen), ["slow-line 5", "time-growth"]);
    assert_says(&strlen, 1, "as d grows");
    assert_eq!(notes(&report_on("challenge--cerr-debug.cpp"))[0], "slow-stderr 7");
    let java = notes(&report_on("challenge--scanner-println.java"));
    assert!(java[0].starts_with("slow-output") || java[0].starts_with("slow-input"), "{java:?}");
}
