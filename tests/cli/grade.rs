//! `agon grade`.

use std::fs;
use std::io::{Cursor, Write};
use std::process::Stdio;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use zip::write::SimpleFileOptions;

use crate::common::{Desk, MANIFEST, SUM_IN_C};

pub const PRINTS_THREE: &str = "#include <stdio.h>\nint main(void) { puts(\"3\"); }\n";
const SUBTASKS: &str =
    "[[subtask]]\nname = \"small\"\npoints = 12.5\n[[subtask]]\nname = \"large\"\npoints = 87.5\n";

/// With the problem `sum`, where `PRINTS_THREE` earns 12.5.
pub fn school() -> Desk {
    let desk = Desk::new().sharing_cache();
    desk.write("problems/sum/problem.toml", format!("{MANIFEST}{SUBTASKS}"));
    desk.write("problems/sum/tests/small/1.in", "1 2\n")
        .write("problems/sum/tests/small/1.out", "3\n");
    desk.write("problems/sum/tests/large/1.in", "5 6\n")
        .write("problems/sum/tests/large/1.out", "11\n");
    desk
}

pub fn zip(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in entries {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each student's score for the first problem, or else its status.
pub fn scores(book: &Value) -> Value {
    let entry = |student: &Value| {
        let result = &student["results"][0];
        (
            student["name"].as_str().unwrap().to_owned(),
            result.get("score").unwrap_or(&result["status"]).clone(),
        )
    };
    Value::Object(book["students"].as_array().unwrap().iter().map(entry).collect())
}

pub fn notes(book: &Value) -> Value {
    let entry = |note: &Value| (note["file"].as_str().unwrap().to_owned(), note["kind"].clone());
    Value::Object(book["notes"].as_array().unwrap().iter().map(entry).collect())
}

#[test]
fn a_class_becomes_a_table_and_leaves_no_record() {
    let desk = school();
    desk.write("class/Άννα/SUM.C", SUM_IN_C)
        .write("class/s10/sum.c", PRINTS_THREE)
        .write("class/s9/sum.c", "int main( {");
    fs::create_dir(desk.path("class/absent")).unwrap();
    let ran = desk.agon(&["grade", "class"]).exits(0);
    ran.says("Student sum Total absent - 0 s9 CE 0 0 s10 WA 12.5 12.5 Άννα 100 100");
    desk.agon(&["grade", "class", "--lang", "el"]).exits(0).says("Μαθητής sum Σύνολο");
    assert!(!desk.path("home/data").exists());
}

#[test]
fn many_problems_fit_eighty_columns() {
    let desk = Desk::new();
    for id in (1..=8).map(|number| format!("a-long-name-{number}")) {
        desk.write(&format!("problems/{id}/problem.toml"), MANIFEST)
            .write(&format!("class/anna/{id}.c"), SUM_IN_C);
        desk.write(&format!("problems/{id}/tests/1.in"), "1 2")
            .write(&format!("problems/{id}/tests/1.out"), "3");
    }
    let ran = desk.agon(&["grade", "class"]).exits(0).says("100 800");
    assert!(ran.stdout.lines().all(|line| line.chars().count() <= 80), "{}", ran.stdout);
}

#[test]
fn odd_files_are_listed_and_are_not_zeros() {
    let desk = school();
    desk.write("class/list.txt", "x")
        .write("class/.DS_Store", "x")
        .write("class/typo/summ.c", SUM_IN_C);
    desk.write("class/empty/sum.c", " \n")
        .write("class/binary/sum.c", b"\x7fELF\0")
        .write("class/pascal/sum.pas", "begin end.");
    desk.write("class/deep/week1/sum.c", SUM_IN_C)
        .write("class/twice/Sum.c", PRINTS_THREE)
        .write("class/twice/sum.c", SUM_IN_C);
    fs::create_dir(desk.path("class/link")).unwrap();
    std::os::unix::fs::symlink("../twice/sum.c", desk.path("class/link/sum.c")).unwrap();
    let book = desk.agon(&["grade", "class", "--json"]).exits(0).json();
    let held = "not-judged";
    assert_eq!(
        scores(&book),
        json!({"typo": held, "empty": held, "binary": held, "pascal": held, "deep": 100, "link": held, "twice": 100})
    );
    let expected = json!({
        "list.txt": "unmatched", ".DS_Store": "litter", "typo/summ.c": "unmatched",
        "empty/sum.c": "empty", "binary/sum.c": "unreadable", "pascal/sum.pas": "unmatched",
        "link/sum.c": "unreadable",
        "twice/Sum.c": "duplicate", "twice/sum.c": "duplicate",
    });
    assert_eq!(notes(&book), expected);
    desk.agon(&["grade", "class"]).says("Did you mean “sum”? typo/summ.c").says("empty ? 0+?");
}

#[test]
fn a_missing_compiler_costs_nobody_points() {
    let desk = school();
    desk.write(
        "home/settings.toml",
        "[languages.zz]\nextensions = [\"zz\"]\nrun = \"agon-no-such-program {main}\"\n",
    );
    desk.write("class/a/sum.zz", "x").write("class/b/sum.c", SUM_IN_C);
    desk.write("class/c/sum.zz", "x").write("class/c/sum.c", PRINTS_THREE);
    let ran = desk.agon(&["grade", "class", "--json"]).exits(2).says("agon-no-such-program");
    assert_eq!(scores(&ran.json()), json!({"a": "not-judged", "b": 100, "c": "not-judged"}));
}

#[test]
fn a_broken_problem_costs_nobody_points() {
    let desk = school();
    desk.write("problems/sum/checker.c", "int main(void) { return 99; }")
        .write("problems/torn/problem.toml", "title =");
    desk.write("class/a/sum.c", SUM_IN_C).write("class/a/torn.c", SUM_IN_C);
    let book = desk.agon(&["grade", "class", "--json"]).exits(3).json();
    assert_eq!(scores(&book), json!({"a": "not-judged"}));
    assert_eq!(notes(&book), json!({"a/sum.c": "judge-error", "a/torn.c": "not-judged"}));
}

#[test]
fn zips_from_windows_and_macos_are_read() {
    let desk = school();
    let right = SUM_IN_C.as_bytes();
    let mut bytes = zip(&[
        ("B1\\#####\\sum.c", right),
        ("B1/Α\u{301}ννα/sum.c", right),
        ("__MACOSX/B1/._sum.c", b"\0"),
        ("../out/sum.c", right),
        ("/top/sum.c", right),
        ("B1/large/sum.c", &vec![b' '; 5 << 20]),
    ]);
    while let Some(at) = bytes.windows(5).position(|window| window == b"#####") {
        // "Νίκος" in code page 737.
        bytes[at..at + 5].copy_from_slice(b"\x8c\xe5\xa1\xa6\xaa");
    }
    desk.write("class.zip", bytes);
    let book = desk.agon(&["grade", "class.zip", "--json"]).exits(0).json();
    assert_eq!(scores(&book), json!({"Νίκος": 100, "Άννα": 100, "large": "not-judged"}));
    let expected = json!({
        "__MACOSX/B1/._sum.c": "litter", "../out/sum.c": "unmatched", "/top/sum.c": "unmatched",
        "B1/large/sum.c": "unreadable",
    });
    assert_eq!(notes(&book), expected);
}

#[test]
fn outputs_come_in_a_folder_or_a_zip() {
    let desk = Desk::new();
    desk.write("problems/maze/problem.toml", format!("{MANIFEST}output_only = true\n"));
    desk.write("problems/maze/tests/1.in", "1 2\n").write("problems/maze/tests/1.out", "3\n");
    desk.write("class/a/maze/1.out", "3").write("class/b/maze.zip", zip(&[("1.out", b"3")]));
    desk.write("class/c/maze/1.out", "4").write("class/d/maze.c", SUM_IN_C);
    let book = desk.agon(&["grade", "class", "--json"]).exits(0).json();
    assert_eq!(scores(&book), json!({"a": 100, "b": 100, "c": 0, "d": "not-judged"}));
}

#[test]
fn names_stay_text_in_every_report() {
    let desk = school();
    desk.write("class/=1+1;@x/sum.c", SUM_IN_C)
        .write("class/<i>\x1b/sum.c", SUM_IN_C)
        .write("class/Ζωή, Β/sum.c", PRINTS_THREE);
    let ran = desk.agon(&["grade", "class", "--csv", "a.csv", "--html", "a.html"]).exits(0);
    assert!(!ran.stdout.contains('\x1b'));
    let rows = "<i>␛,100,100,0\r\n'=1+1;'@x,100,100,0\r\n\"Ζωή, Β\",12.5,12.5,0\r\n";
    assert_eq!(desk.read("a.csv"), format!("\u{feff}Student,sum,Total,Not judged\r\n{rows}"));
    let page = desk.read("a.html");
    assert!(page.contains("&lt;i&gt;") && !page.contains("<i>"), "{page}");
    assert!(
        page.contains("3 / 3") && page.contains("2 / 3") && page.contains("WA × 1</summary>Ζωή, Β"),
        "{page}"
    );
    desk.agon(&["grade", "class", "--csv", "a.csv", "--decimal-comma"]).exits(0);
    assert!(desk.read("a.csv").ends_with("Ζωή, Β;12,5;12,5;0\r\n"));
}

#[test]
fn a_wrong_call_says_what_to_do() {
    let desk = school();
    desk.write("flat/sum.c", SUM_IN_C)
        .write("class.rar", "Rar!")
        .write("class.zip", zip(&[("a/sum.c", b"x")]));
    desk.agon(&["grade", "flat"])
        .exits(2)
        .says("nothing to grade")
        .says("Move it into a folder with its student's name. sum.c");
    desk.agon(&["grade", "class.rar"]).exits(2).says("neither a folder nor a zip");
    desk.agon(&["grade", "nowhere"]).exits(2).says("nowhere");
    desk.agon(&["grade", "class.zip", "--csv", "no/a.csv"]).exits(2).says("no/a.csv");
    desk.agon(&["grade", "class.zip", "--csv", "./class.zip"]).exits(2).says("a file of their own");
}

/// Leaves a run in which `a` and `b` were judged and `z` was not.
fn interrupt(desk: &Desk) {
    desk.write("class/a/sum.c", SUM_IN_C).write("class/b/sum.c", SUM_IN_C);
    desk.write("class/z/sum.c", "#include <unistd.h>\nint main(void) { sleep(20); }\n");
    let mut run = desk
        .command(&["grade", "class", "-j1"])
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let journals = || fs::read_dir(desk.path("home/cache/grading")).into_iter().flatten().flatten();
    let marks = || {
        journals()
            .flat_map(|file| fs::read_to_string(file.path()))
            .collect::<String>()
            .matches("}\n")
            .count()
    };
    let start = Instant::now();
    while marks() < 2 && start.elapsed() < Duration::from_secs(60) {
        std::thread::sleep(Duration::from_millis(5));
    }
    // SAFETY: it only signals our own child, which has not been reaped.
    unsafe { libc::kill(run.id() as i32, libc::SIGINT) };
    assert_eq!(run.wait().unwrap().code(), Some(130));
    desk.write("class/z/sum.c", SUM_IN_C);
}

#[test]
fn an_interrupted_run_resumes_once() {
    let desk = school();
    interrupt(&desk);
    let journal =
        fs::read_dir(desk.path("home/cache/grading")).unwrap().next().unwrap().unwrap().path();
    fs::File::options()
        .append(true)
        .open(&journal)
        .unwrap()
        .write_all(b"{\"format\":1,\"ke")
        .unwrap();
    desk.write("class/b/sum.c", PRINTS_THREE);
    let book = desk.agon(&["grade", "class", "--json"]).exits(0).json();
    assert_eq!(
        (&book["resumed"], scores(&book)),
        (&json!(1), json!({"a": 100, "b": 12.5, "z": 100}))
    );
    assert!(!journal.exists());
    let again = desk.agon(&["grade", "class", "--json"]).json();
    assert_eq!((&again["resumed"], &again["students"]), (&json!(0), &book["students"]));
}

#[test]
fn a_changed_problem_limit_or_language_is_judged_again() {
    let desk = school();
    desk.write("problems/shared/check.c", "int main(void) { return 0; }");
    desk.write(
        "problems/sum/problem.toml",
        format!("{MANIFEST}checker = \"../shared/check.c\"\n{SUBTASKS}"),
    );
    let resumed = |flags: &[&str]| {
        desk.agon(&[&["grade", "class", "--json"], flags].concat()).exits(0).json()["resumed"]
            .clone()
    };
    interrupt(&desk);
    assert_eq!(resumed(&[]), 2);
    interrupt(&desk);
    assert_eq!(resumed(&["--time-limit", "2s"]), 0);
    for (file, text) in [
        ("problems/sum/tests/large/1.out", "12\n"),
        ("problems/shared/check.c", "int main(void) { return 1; }"),
        ("home/settings.toml", "[languages.c]\ntime_factor = 2\n"),
    ] {
        interrupt(&desk);
        desk.write(file, text);
        assert_eq!(resumed(&[]), 0, "{file}");
    }
}

#[test]
fn a_lone_folder_is_a_wrapper_only_if_the_solutions_say_so() {
    let desk = school();
    desk.write("one/anna/sum.c", SUM_IN_C).write("wrapped/2026/B1/sum/sum.c", SUM_IN_C);
    desk.write("two/anna/week1/sum.c", SUM_IN_C).write("two/bob/sum.c", SUM_IN_C);
    let graded = |class| scores(&desk.agon(&["grade", class, "--json"]).exits(0).json());
    assert_eq!(graded("one"), json!({"anna": 100}));
    assert_eq!(graded("wrapped"), json!({"sum": 100}));
    assert_eq!(graded("two"), json!({"anna": 100, "bob": 100}));
}
