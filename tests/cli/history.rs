//! The student's record: what is kept, how it is read back, and what it survives.

use std::fs;
use std::process::Stdio;
use std::time::Duration;

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::common::{Desk, MANIFEST, Ran, SUM_IN_C};

const RECORD: &str = "home/data/history.sqlite";
const SUBMIT: [&str; 4] = ["submit", "sum", "sum.c", "--no-diagnose"];

/// `problems/two` has two subtasks. `low.c` earns the first's 30 points, and `high.c` the other 70.
fn desk_with_subtasks() -> Desk {
    let desk = Desk::new();
    let subtasks =
        "[[subtask]]\nname = \"low\"\npoints = 30\n[[subtask]]\nname = \"high\"\npoints = 70\n";
    desk.write("problems/two/problem.toml", format!("{MANIFEST}{subtasks}"));
    for (name, answer) in [("low", "1"), ("high", "9")] {
        desk.write(&format!("problems/two/tests/{name}/1.in"), answer)
            .write(&format!("problems/two/tests/{name}/1.out"), answer)
            .write(
                &format!("{name}.c"),
                format!("int puts(const char *);\nint main(void) {{ puts(\"{answer}\"); }}\n"),
            );
    }
    desk
}

fn submit(desk: &Desk, problem: &str, file: &str) -> Ran {
    desk.agon(&["submit", problem, file, "--no-diagnose"])
}

fn recorded(desk: &Desk, field: &str) -> Vec<Value> {
    let entries = desk.agon(&["history", "--json", "--limit", "1000"]).exits(0).json();
    entries.as_array().unwrap().iter().map(|entry| entry[field].clone()).collect()
}

fn best_score(desk: &Desk, id: &str) -> Value {
    let listed = desk.agon(&["list", "--json"]).exits(0).json();
    listed.as_array().unwrap().iter().find(|row| row["id"] == id).unwrap()["best_score"].clone()
}

#[test]
fn submit_keeps_source_and_report_and_test_keeps_nothing() {
    let desk = Desk::with_sum();
    desk.write("sum/samples/1.in", "2 2\n").write("sum/samples/1.out", "4\n");
    desk.agon(&["test", "sum", "sum.c"]).exits(0);
    desk.agon(&["history"]).exits(0).says("No submissions yet");
    assert!(!desk.path(RECORD).exists());

    let report = desk.agon(&["submit", "sum", "sum.c", "--json"]).exits(0).json();
    fs::remove_dir_all(desk.path("sum")).unwrap();
    fs::remove_dir_all(desk.path("home/cache")).unwrap();
    let shown = desk.agon(&["history", "--show", "1", "--json"]).exits(0).json();
    assert_eq!((&shown["report"], &shown["source"]), (&report, &json!(SUM_IN_C)));
    assert_eq!(desk.agon(&["history", "--source", "1"]).exits(0).stdout, SUM_IN_C);
    desk.agon(&["history", "sum"]).exits(0).says("sum AC 100/100 sum.c");
    desk.agon(&["history", "--show", "1"])
        .exits(0)
        .says("1 | #include <stdio.h>")
        .says("AC accepted");
}

#[test]
fn the_best_score_adds_up_each_subtasks_best() {
    let desk = desk_with_subtasks();
    assert_eq!(best_score(&desk, "two"), Value::Null);
    submit(&desk, "two", "low.c").exits(1);
    desk.write("broken.c", "int main(");
    submit(&desk, "two", "broken.c").exits(1).says("is 30/100");
    submit(&desk, "two", "high.c").exits(1).says("is 100/100");
    assert_eq!(recorded(&desk, "score"), [70, 0, 30]);
    desk.agon(&["list"]).exits(0).says("two 100/100 Sum");
    desk.agon(&["history", "--show", "1"]).exits(0).says("high WA 0/70").says("Expected output");
}

#[test]
fn the_diagnosis_is_kept_with_the_report() {
    let desk = Desk::with_sum();
    desk.write("sum.c", SUM_IN_C.replace("printf(\"", "printf(\"The sum is: "));
    let report = desk.agon(&["submit", "sum", "sum.c", "--json"]).exits(1).json();
    let finding = report["diagnosis"][0]["message"].as_str().unwrap();
    desk.agon(&["history", "--show", "1"]).exits(0).says(finding);
}

#[test]
fn the_time_is_when_it_was_sent() {
    let desk = Desk::with_sum();
    let slow = SUM_IN_C.replace("printf", "sleep(2); printf");
    desk.write("sum.c", format!("#include <unistd.h>\n{slow}"));
    desk.agon(&[&SUBMIT[..], &["--time-limit", "9s"]].concat()).exits(0);
    let record = Connection::open(desk.path(RECORD)).unwrap();
    let age = record.query_row("SELECT unixepoch() - time FROM submission", [], |row| row.get(0));
    assert!(matches!(age, Ok(2..600_i64)), "{age:?}");
}

#[test]
fn the_best_score_follows_a_change_of_points() {
    let desk = desk_with_subtasks();
    submit(&desk, "two", "low.c").exits(1);
    let manifest = desk.read("problems/two/problem.toml");
    desk.write("problems/two/problem.toml", manifest.replace("30", "45").replace("70", "55"));
    assert_eq!(best_score(&desk, "two"), 45);
}

#[test]
fn other_limits_and_judge_errors_are_kept_but_do_not_count() {
    let desk = desk_with_subtasks();
    for [flag, limit] in [["--time-limit", "5s"], ["--memory-limit", "1GiB"]] {
        desk.agon(&["submit", "two", "high.c", "--no-diagnose", flag, limit])
            .exits(1)
            .says("does not count");
    }
    let passes_once = "#include <stdio.h>\nint main(int n, char **v) { return fgetc(fopen(v[1], \"r\")) == '1' ? 0 : 99; }\n";
    desk.write("problems/two/checker.c", passes_once);
    submit(&desk, "two", "low.c").exits(3);
    assert_eq!(recorded(&desk, "score"), [30, 70, 70]);
    assert_eq!(recorded(&desk, "counts"), [false; 3]);
    assert_eq!(best_score(&desk, "two"), Value::Null);
}

#[test]
fn a_diff_is_against_the_same_problems_previous_submission() {
    let desk = desk_with_subtasks();
    desk.write("sum/problem.toml", MANIFEST)
        .write("sum/tests/1.in", "")
        .write("sum/tests/1.out", "9");
    for (problem, file) in [("two", "low.c"), ("sum", "high.c"), ("two", "high.c")] {
        submit(&desk, problem, file);
    }
    desk.agon(&["history", "--diff", "3"])
        .exits(0)
        .says("--- low.c #1 WA 30/100")
        .says("+int main(void) { puts(\"9\"); }");
    desk.agon(&["history", "--diff", "2", "3"]).exits(0).says("the same source");
    desk.agon(&["history", "--diff", "2"]).exits(2).says("the first for its problem");
    desk.agon(&["history", "--show", "4"]).exits(2).says("no submission 4");
    desk.agon(&["history", "two", "--show", "2"]).exits(2).says("another problem");
    desk.agon(&["history", "3"]).exits(2).says("agon history --show 3");
    desk.agon(&["history", "twoo"]).exits(2).says("“two”");
    let latest = desk.agon(&["history", "two", "--json"]).exits(0).json();
    assert_eq!(
        (&latest[0]["id"], &latest[1]["id"], &latest[2]),
        (&json!(3), &json!(1), &Value::Null)
    );
    desk.agon(&["history", "-n", "2"]).exits(0).says("older ones");
}

#[test]
fn exports_hold_everything_and_text_stays_text() {
    let desk = Desk::with_sum();
    let source = format!("// \x1b[2J\n{SUM_IN_C}");
    desk.write("=1+1.c", &source).agon(&SUBMIT).exits(0);
    submit(&desk, "sum", "=1+1.c").exits(0);
    for action in ["--show", "--diff"] {
        desk.agon(&["history", action, "2"]).exits(0).says("␛[2J");
    }
    desk.agon(&["history", "--export", "all.json"]).exits(0).says("2 submissions");
    let all: Value = serde_json::from_str(&desk.read("all.json")).unwrap();
    assert_eq!((&all["format"], &all["submissions"][1]["source"]), (&json!(1), &json!(source)));
    assert_eq!(all["submissions"][0]["report"]["verdict"], "AC");

    desk.agon(&["history", "--export", "all.csv"]).exits(0);
    let table = desk.read("all.csv");
    assert!(
        table.starts_with(
            "\u{feff}id,time,problem,language,file,verdict,score,max_score,counts\n1,"
        )
    );
    assert!(table.ends_with("Z,sum,c,'=1+1.c,AC,100,100,true\n"), "{table}");
    desk.write("mine.csv", "mine").agon(&["history", "--export", "mine.csv"]).exits(2);
    assert_eq!(desk.read("mine.csv"), "mine");
    desk.agon(&["history", "--export", "all.xls"]).exits(2).says(".csv");
}

#[test]
fn eight_judges_at_once_are_all_recorded() {
    let desk = Desk::with_sum();
    let start = |_| desk.command(&SUBMIT).stdout(Stdio::null()).spawn().unwrap();
    let judges: Vec<_> = (0..8).map(start).collect();
    judges.into_iter().for_each(|mut judge| assert!(judge.wait().unwrap().success()));
    assert_eq!(recorded(&desk, "id"), [8, 7, 6, 5, 4, 3, 2, 1]);
}

#[test]
fn a_kill_at_any_moment_keeps_what_was_recorded() {
    let desk = Desk::with_sum();
    desk.agon(&SUBMIT).exits(0);
    let mut count = 1;
    for delay in 0..30 {
        let mut judge = desk.command(&SUBMIT).stdout(Stdio::null()).spawn().unwrap();
        std::thread::sleep(Duration::from_millis(2 * delay));
        judge.kill().unwrap();
        let finished = judge.wait().unwrap().success();
        let now = recorded(&desk, "id").len();
        assert!(now == count + 1 || (now == count && !finished));
        count = now;
    }
    desk.agon(&["history", "--export", "all.json"]).exits(0);
    desk.agon(&SUBMIT).exits(0);
    assert_eq!(recorded(&desk, "id").len(), count + 1);
}

#[test]
fn a_half_written_change_is_undone() {
    let (desk, copy) = (Desk::with_sum(), Desk::new());
    desk.agon(&SUBMIT).exits(0);
    let writer = Connection::open(desk.path(RECORD)).unwrap();
    writer.execute_batch("BEGIN; UPDATE content SET source = zeroblob(99999)").unwrap();
    writer.cache_flush().unwrap();
    // What a writer killed at this moment would leave.
    for file in [RECORD.to_owned(), format!("{RECORD}-journal")] {
        copy.write(&file, fs::read(desk.path(&file)).unwrap());
    }
    assert_eq!(copy.agon(&["history", "--source", "1"]).exits(0).stdout, SUM_IN_C);
}

#[test]
fn a_newer_damaged_or_foreign_database_is_left_untouched() {
    let desk = desk_with_subtasks();
    submit(&desk, "two", "low.c").exits(1);
    let sound = fs::read(desk.path(RECORD)).unwrap();
    let after = |start: &[u8], sql: &str| {
        desk.write("other.sqlite", start);
        Connection::open(desk.path("other.sqlite")).unwrap().execute_batch(sql).unwrap();
        fs::read(desk.path("other.sqlite")).unwrap()
    };
    let mut scribbled = sound.clone();
    scribbled[4096..].fill(0xaa);
    for (bytes, message) in [
        (after(&sound, "PRAGMA user_version = 999"), "a newer Agon"),
        (after(b"", "CREATE TABLE recipes (name)"), "damaged"),
        (b"Not a database at all.".to_vec(), "damaged"),
        (sound[..sound.len() / 2].to_vec(), "damaged"),
        (scribbled, "damaged"),
    ] {
        desk.write(RECORD, &bytes);
        desk.agon(&["history"]).exits(2).says(RECORD).says(message);
        desk.agon(&["list"]).exits(0).says("two Sum").says(message);
        let ran = desk.agon(&["submit", "two", "high.c", "--no-diagnose", "--json"]);
        assert_eq!(ran.exits(1).says("was not recorded").says(message).json()["score"], 70);
        assert!(fs::read(desk.path(RECORD)).unwrap() == bytes, "{message}");
    }
}
