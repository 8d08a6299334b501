//! Folders and zips of nothing but tests.

use std::io::Write;

use serde_json::{Value, json};

use crate::common::{Desk, SUM_IN_C};

/// In `from/`. The test at position `n`, counted from 1, is `n 1`.
fn with_tests(pairs: &[(&str, &str)]) -> Desk {
    let desk = Desk::new().sharing_cache();
    for (number, (input, answer)) in (1..).zip(pairs) {
        desk.write(&format!("from/{input}"), format!("{number} 1\r\n"));
        desk.write(&format!("from/{answer}"), format!("{}\r\n", number + 1));
    }
    desk.write("not2.c", SUM_IN_C.replace("a + b", "a + b + (a == 2)"));
    desk
}

/// The report on a solution that is wrong on the second test alone.
fn judged(desk: &Desk) -> Value {
    desk.agon(&["submit", "p", "not2.c", "--all", "--no-diagnose", "--json"]).exits(1).json()
}

fn column(report: &Value, list: &str, key: &str) -> Value {
    report[list].as_array().unwrap().iter().map(|item| item[key].clone()).collect()
}

#[test]
fn the_greek_olympiads_tasks_take_files_or_streams() {
    let pairs = [
        ("sum.in1", "sum.out1"),
        ("sum.in2", "sum.out2"),
        ("sum.in9", "SUM.OUT9"),
        ("sum.in10", "sum.out10"),
        ("sum.in", "sum.out"),
    ];
    let desk = with_tests(&pairs);
    desk.write("from/εκφώνηση.pdf", "%PDF")
        .write("from/sum.cpp", "int main() {}")
        .write("from/a.out", "");
    let ran = desk.agon(&["import", "from", "p", "--time-limit", "2s"]).exits(0);
    ran.says("read sum.in and write sum.out")
        .says("no memory limit, so it is 256 MiB")
        .says("not tests: a.out, sum.cpp");
    let report = judged(&desk);
    assert_eq!(column(&report, "tests", "name"), json!(["sample/sum", "1", "2", "9", "10"]));
    assert_eq!((&report["score"], &report["limits"]["time_ms"]), (&json!(75), &json!(2000.0)));
    let opens = "freopen(\"sum.in\", \"r\", stdin); freopen(\"sum.out\", \"w\", stdout); long";
    desk.write("files.c", SUM_IN_C.replace("long", opens))
        .agon(&["submit", "p", "files.c"])
        .exits(0);
    assert!(desk.path("p/attachments/εκφώνηση.pdf").exists());
}

#[test]
fn every_plain_naming_is_paired_in_numerical_order() {
    let namings = [
        ("#.in", "#.out"),
        ("#.in", "#.ans"),
        ("τεστ #.in", "τεστ #.sol"),
        ("#.in.txt", "#.out.txt"),
        ("tests/#", "tests/#.a"),
        ("input/input#.txt", "output/output#.txt"),
        ("in/#.txt", "out/#.txt"),
        ("I.#", "O.#"),
    ];
    let desk = with_tests(&[]);
    for (input, answer) in namings {
        for folder in ["from", "p"] {
            let _ = std::fs::remove_dir_all(desk.path(folder));
        }
        for (a, number) in [(1, "9"), (2, "10")] {
            desk.write(&format!("from/{}", input.replace('#', number)), format!("{a} 1"));
            desk.write(&format!("from/{}", answer.replace('#', number)), format!("{}", a + 1));
        }
        desk.agon(&["import", "from", "p"])
            .exits(0)
            .says("no time limit, so it is 1 s")
            .says("every test earns 100");
        let report = judged(&desk);
        assert_eq!(
            (column(&report, "tests", "verdict"), &report["score"]),
            (json!(["AC", "WA"]), &json!(0)),
            "{input}"
        );
    }
}

#[test]
fn subtasks_and_samples_come_from_names() {
    let ioi = [
        ("1-01.in", "1-01.out"),
        ("2-01.in", "2-01.out"),
        ("2-02.in", "2-02.out"),
        ("10-01.in", "10-01.out"),
        ("0-01.in", "0-01.out"),
    ];
    let coci = [
        ("t.in.1", "t.out.1"),
        ("t.in.2a", "t.out.2a"),
        ("t.in.2b", "t.out.2b"),
        ("t.in.10a", "t.out.10a"),
        ("t.dummy.in.1", "t.dummy.out.1"),
    ];
    let folders = [
        ("st1/1.in", "st1/1.out"),
        ("st2/1.in", "st2/1.out"),
        ("st2/2.in", "st2/2.out"),
        ("st10/1.in", "st10/1.out"),
        ("samples/1.in", "samples/1.out"),
    ];
    for pairs in [ioi, coci, folders] {
        let desk = with_tests(&pairs);
        desk.agon(&["import", "from", "p"]).exits(0).says("3 subtasks but not their points");
        let report = judged(&desk);
        assert_eq!(column(&report, "subtasks", "score"), json!([33, 0, 34]), "{pairs:?}");
        assert_eq!(column(&report, "subtasks", "tests"), json!([[1], [2, 3], [4]]));
    }
    let desk = with_tests(&[("1-1.in", "1-1.out"), ("2-1.in", "2-1.out"), ("big.in", "big.out")]);
    desk.agon(&["import", "from", "p"]).exits(0).says("No subtasks are made").says("big");
}

#[test]
fn a_zip_of_several_tasks_gives_one_problem_each() {
    let desk = Desk::new();
    let mut zip = zip::ZipWriter::new(std::fs::File::create(desk.path("round.zip")).unwrap());
    for name in [
        "round/test/a.in1",
        "round/test/a.out1",
        "round/b/tests/1.in",
        "round/b/tests/1.out",
        "__MACOSX/round/._1.in",
    ] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(b"1\n").unwrap();
    }
    zip.finish().unwrap();
    let report = desk.agon(&["import", "round.zip", "all", "--json"]).exits(0).json();
    assert_eq!(column(&report, "problems", "path"), json!(["all/b", "all/test"]));
}

#[test]
fn unpaired_and_ambiguous_files_are_errors() {
    let cases = [
        (&["2.in", "3.in", "4.out"][..], "2.in: this input has no answer", "either: 3.in, 4.out"),
        (&["2.out"], "2.out: this answer has no input", "remove the answer"),
        (&["1.ans"], "1.out", "1.ans stand for the same part"),
        (&["b.in1", "b.out1"], "b.in1", "two problems"),
        (&["other/1.in", "other/1.out"], "other: this holds tests too", "another problem"),
        (&["checker.cpp"], "checker.cpp", "protocol"),
    ];
    for (extra, first, second) in cases {
        let desk = with_tests(&[("1.in", "1.out")]);
        extra.iter().for_each(|name| _ = desk.write(&format!("from/{name}"), "1\n"));
        desk.agon(&["import", "from", "p"]).exits(2).says(first).says(second);
        assert!(!desk.path("p").exists());
    }
    let desk = Desk::new();
    desk.write("from/Makefile.in", "all:\n")
        .agon(&["import", "from", "p"])
        .exits(2)
        .says("no problem was found");
}

#[test]
fn a_large_answer_gets_room() {
    let desk = with_tests(&[("1.in", "1.out")]);
    desk.write("from/1.out", "1234567\n".repeat(5 << 20));
    desk.agon(&["import", "from", "p"]).exits(0);
    assert!(desk.read("p/problem.toml").contains("output_limit = \"80MiB\""));
}
