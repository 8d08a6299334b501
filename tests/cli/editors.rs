//! Failures are printed as `file:line:column: `, and the manual's task for VS Code reads them.

use std::fs;

use regex_lite::Regex;
use serde_json::Value;

use crate::common::{Desk, Ran, first_or_all, lacks, repository};

/// It divides by its input on line 5, after naming line 4 as debugging output does.
const DIVIDES: &str = "#include <stdio.h>\nint main(void) {\n  int a; scanf(\"%d\", &a);\n  \
                       fprintf(stderr, \"%s:%d: here\\n\", __FILE__, __LINE__);\n  \
                       printf(\"%d\\n\", 100 / (a - 1));\n}\n";

/// The one that the manual gives for VS Code.
fn task() -> Value {
    let manual = fs::read_to_string(repository("docs/editors.md")).unwrap();
    let tasks = manual.split("```json").nth(1).unwrap().split("```").next().unwrap();
    serde_json::from_str::<Value>(tasks).unwrap()["tasks"][0].take()
}

/// Each `file:line:column` that the task's problem matcher finds.
fn places(ran: &Ran) -> Vec<String> {
    let pattern = &task()["problemMatcher"]["pattern"];
    let expression = Regex::new(pattern["regexp"].as_str().unwrap()).unwrap();
    let lines = ran.stdout.lines().chain(ran.stderr.lines());
    let place = |found: regex_lite::Captures| {
        let part = |name: &str| &found[pattern[name].as_u64().unwrap() as usize];
        assert!(!part("message").is_empty());
        ["file", "line", "column"].map(part).join(":")
    };
    lines.filter_map(|line| expression.captures(line)).map(place).collect()
}

fn desk() -> Desk {
    let desk = Desk::with_sum().sharing_cache();
    desk.write("sum/samples/1.in", "1 2\n").write("sum/samples/1.out", "3\n");
    desk
}

#[test]
fn the_task_finds_a_crash_in_english_and_greek() {
    let desk = desk();
    let file = desk.write("νέος γύρος/a.c", DIVIDES).path("νέος γύρος/a.c");
    let file = file.to_str().unwrap();
    desk.write("νέος γύρος/1.in", "1\n").write("νέος γύρος/1.out", "3\n");
    let task = task();
    let args = task["args"].as_array().unwrap().iter().flat_map(Value::as_str);
    let args: Vec<_> = args.map(|arg| if arg == "${file}" { file } else { arg }).collect();
    for (lang, cause) in [("en", "a division"), ("el", "διαίρεση")] {
        let ran = desk.agon(&[&args[..], &["--lang", lang]].concat()).exits(1).says(cause);
        assert_eq!(places(&ran), [format!("{file}:5:22")]);
    }
}

#[test]
fn the_task_finds_a_compile_error_in_each_language() {
    let sorts =
        "#include <algorithm>\nstruct P {} p[2];\nint main() {\n  std::sort(p, p + 2);\n}\n";
    let cases = [
        ("gcc", "src/a.c", "int main(void) {\n  return x;\n}\n", "2:10"),
        ("python3", "src/a.py", "print(1)\nif True print(2)\n", "2:1"),
        ("g++", "src/a.cpp", sorts, "4:12"),
        ("rustc", "src/a.rs", "fn main() {\n    let unused = 1;\n    f();\n}\n", "3:5"),
        ("javac", "src/a.java", "class A {\n  int f() { return x; }\n}\n", "2:20"),
        ("node", "src/a.js", "let a;\nlet a;\n", "2:1"),
    ];
    let desk = desk();
    for (compiler, file, text, place) in first_or_all(2, cases) {
        if lacks(&[compiler]) {
            continue;
        }
        desk.write(file, text);
        for command in [&["test", "sum", file][..], &["run", file, "--lang", "el"]] {
            assert_eq!(places(&desk.agon(command).exits(1)), [format!("{file}:{place}")]);
        }
    }
}

#[test]
fn a_crash_in_run_names_its_line_from_piped_input_and_from_a_file() {
    let desk = desk();
    desk.write("a.c", DIVIDES).write("input", "1\n");
    let piped = Ran::of(&mut desk.command(&["run", "a.c", "--json"]), "1\n").exits(1).json();
    let crash = &piped["diagnosis"][0];
    assert_eq!((&crash["kind"], &crash["file"]), (&"crash".into(), &"a.c".into()));
    assert_eq!((&crash["line"], &crash["column"]), (&5.into(), &22.into()));

    let input = fs::File::open(desk.path("input")).unwrap();
    let from_file = desk.command(&["run", "./a.c"]).stdin(input).output().unwrap();
    assert!(String::from_utf8_lossy(&from_file.stderr).contains("\n./a.c:5:22: a division"));
    let well = Ran::of(&mut desk.command(&["run", "a.c", "--json"]), "2\n").exits(0).json();
    assert_eq!(well.get("diagnosis"), None);
}

#[test]
fn a_fault_that_did_not_stop_the_program_is_not_called_its_crash() {
    let desk = desk();
    let diagnosis = |ending: &str| {
        let text = format!(
            "#include <stdio.h>\nint main(void) {{\n  int a; scanf(\"%d\", &a);\n  \
             printf(\"%d\", a * a);\n  return {ending};\n}}\n"
        );
        let mut command = desk.write("a.c", text).command(&["run", "a.c", "--json"]);
        Ran::of(&mut command, "100000").exits(1).json()["diagnosis"][0].clone()
    };
    let overflow = diagnosis("100 / (a - 100000)");
    assert_eq!((&overflow["kind"], &overflow["line"]), (&"undefined-behaviour".into(), &4.into()));
    assert_eq!(diagnosis("3"), Value::Null);
}
