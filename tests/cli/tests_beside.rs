//! `agon test FILE`, with no problem named.

use serde_json::{Value, json};

use crate::common::{Desk, MANIFEST, lacks};

const SUM: &str = "print(sum(map(int, input().split())))\n";

fn desk_with(files: &[(&str, &str)]) -> Desk {
    let desk = Desk::new().sharing_cache();
    desk.write("a.py", SUM);
    for (name, content) in files {
        desk.write(name, content);
    }
    desk
}

/// Each test's name and verdict.
fn results(desk: &Desk, args: &[&str]) -> String {
    let report = desk.agon(&[&["test", "--json", "--no-diagnose"], args].concat()).json();
    let tests = report["tests"].as_array().unwrap_or_else(|| panic!("{report}"));
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let result = |test: &Value| text(&test["name"]) + "=" + &text(&test["verdict"]);
    tests.iter().map(result).collect::<Vec<_>>().join(" ")
}

fn prob(name: &str, tests: &[(&str, &str)]) -> String {
    let test = |(input, output): &(&str, &str)| json!({"id": 1, "input": input, "output": output});
    let tests: Vec<_> = tests.iter().map(test).collect();
    json!({"name": name, "timeLimit": 1500, "memoryLimit": 64, "tests": tests}).to_string()
}

#[test]
fn each_tool_s_layout_is_found() {
    if lacks(&["python3"]) {
        return;
    }
    let saved = prob("A. Sum", &[("1 2", "3"), ("2 2\r\n", "5\r\n"), ("", ""), ("4 4", "")]);
    for (files, expected) in [
        (
            &[("1.in", "\u{feff}1 2\r\n"), ("1.out", "3\r\n"), ("10.in", "1 1"), ("10.out", "3")][..],
            "1.in=AC 10.in=WA",
        ),
        (&[("a_1.in", "1 2"), ("a_1.ans", "3"), ("a_1.out", "old")], "a_1.in=AC"),
        (&[("a_input0.txt", "1 2"), ("a_output0.txt", "3")], "a_input0.txt=AC"),
        (&[("test/sample-1.in", "1 2"), ("test/sample-1.out", "3")], "test/sample-1.in=AC"),
        (&[(".cph/.a.py_0f3c.prob", &saved)], "cph/1=AC cph/2=WA cph/3=RAN"),
        (
            &[(".cph/a.py_0f3c.prob", &saved), (".cph/a.py_77aa.prob", &saved)],
            "cph/1=AC cph/2=WA cph/3=RAN",
        ),
        (&[("1.IN.txt", "1 2"), ("1.OUT.txt", "3")], "1.IN.txt=AC"),
        // Neither of these is an answer.
        (&[("input.txt", "1 2"), ("output.txt", "3")], "input.txt=RAN"),
        (&[("a.in", "1 2"), ("a.out", "\x7fELF")], "a.in=RAN"),
    ] {
        assert_eq!(results(&desk_with(files), &["a.py"]), expected);
    }
}

#[test]
fn another_source_s_tests_are_left_alone() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = desk_with(&[("a1.py", SUM), ("b.py", SUM), ("c.py", SUM)]);
    for test in ["a_1", "a1_1", "b2", "cses/1068", "cses/1069"] {
        desk.write(&format!("{test}.in"), "1 2").write(&format!("{test}.out"), "3");
    }
    desk.write("cses/1068.py", SUM).write("cses/1069.py", SUM);
    assert_eq!(results(&desk, &["a.py"]), "a_1.in=AC");
    assert_eq!(results(&desk, &["a1.py"]), "a1_1.in=AC");
    assert_eq!(results(&desk, &["b.py"]), "b2.in=AC");
    assert_eq!(results(&desk, &["cses/1068.py"]), "cses/1068.in=AC");
    desk.agon(&["test", "c.py"]).exits(2).says("no tests were found");
}

#[test]
fn where_several_could_be_meant_each_listed_command_works() {
    if lacks(&["python3"]) {
        return;
    }
    let other = prob("B. Other", &[("1 2", "3")]);
    for (source, files) in [
        ("a.py", &[("1.in", "1 2"), ("1.out", "3"), ("test/1.in", "1 2"), ("test/1.out", "3")][..]),
        ("a.py", &[("big.in", "1 2"), ("big.out", "3"), ("small.in", "1 2"), ("small.out", "3")]),
        (
            "a.py",
            &[(".cph/.a.py_1.prob", &prob("A", &[("1 2", "3")])), (".cph/.a.py_2.prob", &other)],
        ),
        ("sum.py", &[("1.in", "1 2"), ("1.out", "3"), ("sum.py", SUM)]),
    ] {
        let desk = desk_with(files);
        add_problem(&desk, "problems/sum", "1 2", "3");
        let refusal = desk.agon(&["test", source]).exits(2).stderr;
        let choices: Vec<_> =
            refusal.lines().filter_map(|line| line.strip_prefix("  agon ")).collect();
        assert_eq!(choices.len(), 2, "{refusal}");
        for choice in choices {
            desk.agon(&choice.split(' ').collect::<Vec<_>>()).exits(0).says("1/1 samples passed");
        }
    }
}

fn add_problem(desk: &Desk, folder: &str, input: &str, answer: &str) {
    desk.write(&format!("{folder}/problem.toml"), MANIFEST)
        .write(&format!("{folder}/samples/1.in"), input)
        .write(&format!("{folder}/samples/1.out"), answer);
}

#[test]
fn an_input_with_no_answer_shows_the_output_and_is_never_accepted() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = desk_with(&[("1.in", "20 22")]);
    let shown = desk.agon(&["test", "a.py"]).exits(0).says("Your output 42").says("not checked");
    assert!(!shown.stdout.contains("AC") && !shown.stdout.contains("passed"), "{shown:?}");
    desk.write("2.in", "x");
    desk.agon(&["test", "a.py"]).exits(1).says("RE").says("line 1");
    desk.agon(&["submit", "a.py"]).exits(2).says("knows no problem");
}

#[test]
fn cph_gives_the_limits_and_a_damaged_file_is_named() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = desk_with(&[(".cph/.a.py_1.prob", &prob("A. Sum", &[("1 2", "3")]))]);
    desk.agon(&["test", "a.py"]).exits(0).says("A. Sum");
    let limits = &desk.agon(&["test", "a.py", "--json"]).json()["limits"];
    assert_eq!(
        limits["time_ms"].as_f64().unwrap() / limits["time_factor"].as_f64().unwrap(),
        1500.0
    );
    desk.write(".cph/.a.py_1.prob", "{");
    desk.agon(&["test", "a.py"]).exits(2).says(".a.py_1.prob: this is not a file of tests");
}

#[test]
fn a_started_file_knows_its_problem_from_any_folder() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = desk_with(&[("1.in", "1 2"), ("1.out", "not these"), ("Πρότυπο.py", SUM)]);
    add_problem(&desk, "round 1/a-sum", "5 5", "10");
    desk.agon(&["start", "round 1/a-sum", "--template", "Πρότυπο.py"]).exits(0).says("a-sum.py");
    assert_eq!(results(&desk, &["a-sum.py"]), "sample/1=AC");
    let mut elsewhere = desk.command(&["submit", "../a-sum.py"]);
    elsewhere.current_dir(desk.path("round 1"));
    crate::common::Ran::of(&mut elsewhere, "").exits(0).says("1/1 samples passed");
    desk.write("round 1/a-sum/mine.py", SUM);
    assert_eq!(results(&desk, &["round 1/a-sum/mine.py"]), "sample/1=AC");
}

#[test]
fn a_starter_in_the_settings_may_be_a_file() {
    let desk = desk_with(&[("home/mine.cpp", "\u{feff}// mine\r\nint main() {}\r\n")]);
    let absolute = desk.path("home/mine.cpp");
    for (problem, path) in [("nim", absolute.to_str().unwrap()), ("mex", "mine.cpp")] {
        desk.write("home/settings.toml", format!("[languages.cpp]\nstarter = '{path}'\n"));
        desk.agon(&["start", problem]).exits(0);
        assert_eq!(desk.read(&format!("{problem}.cpp")), "// mine\nint main() {}\n");
    }
    desk.write("home/settings.toml", "[languages.cpp]\nstarter = 'gone.cpp'\n");
    desk.agon(&["start", "misere"]).exits(2).says("gone.cpp");
    assert!(!desk.path("misere.cpp").exists());
}

#[test]
fn the_start_of_one_id_is_enough() {
    let desk = Desk::new();
    add_problem(&desk, "problems/a-watermelon", "8", "YES");
    add_problem(&desk, "problems/a-way-too-long", "8", "YES");
    assert_eq!(desk.agon(&["show", "A-wat", "--json"]).json()["id"], "a-watermelon");
    desk.agon(&["show", "a-wa"]).exits(2).says("a-watermelon, a-way-too-long");
    assert_eq!(desk.agon(&["show", "nim", "--json"]).json()["id"], "nim");
    desk.agon(&["test", "a-wat"]).exits(2).says("name your source file too");
}

#[test]
fn rounding_and_several_answers_can_be_allowed() {
    if lacks(&["python3"]) {
        return;
    }
    let checker = "import sys\nsys.exit(open(sys.argv[2]).read().strip() != '3')\n";
    let desk = desk_with(&[("1.in", "1 2"), ("1.out", "3.0000001"), ("check.py", checker)]);
    desk.agon(&["test", "a.py", "--no-diagnose"]).exits(1).says("--checker, --tolerance");
    desk.agon(&["test", "a.py", "--tolerance", "1e-6"]).exits(0);
    desk.agon(&["test", "a.py", "--tolerance", "1e-9"]).exits(1);
    desk.agon(&["test", "a.py", "--checker", "check.py"]).exits(0);

    desk.write("a.py", "print('Yes', 3)").write("1.out", "YES 3");
    desk.agon(&["test", "a.py"]).exits(1).says("--ignore-case");
    desk.agon(&["test", "a.py", "--ignore-case"]).exits(0);
    desk.write("1.out", "YES 3.0000001");
    desk.agon(&["test", "a.py", "--ignore-case"]).exits(1);
    desk.agon(&["test", "a.py", "--ignore-case", "--tolerance", "1e-6"]).exits(0);
    // A wrong answer where none is due is not extra text around a right one.
    desk.write("1.out", "\n").write("a.py", "print('Yes')");
    assert!(desk.agon(&["test", "a.py", "--json"]).exits(1).json()["diagnosis"].is_null());
}

#[test]
fn a_template_s_own_files_are_found_from_its_copies() {
    if lacks(&["python3"]) {
        return;
    }
    let template = "from mylib import total\nprint(total())\n";
    let library = "def total():\n    return sum(map(int, input().split()))\n";
    let desk = desk_with(&[("cp/template.py", template), ("cp/mylib.py", library)]);
    add_problem(&desk, "problems/first", "1 2", "3");
    desk.agon(&["start", "first", "--template", "cp/template.py"]).exits(0);
    desk.agon(&["submit", "first.py"]).exits(0);
    assert_eq!(desk.agon(&["history", "--source", "1"]).stdout, template);

    desk.write("copied.py", template);
    desk.agon(&["test", "first", "copied.py"]).exits(1).says("mylib");
    desk.write("home/settings.toml", "[languages.python]\nstarter = '../cp/template.py'\n");
    desk.agon(&["test", "first", "copied.py"]).exits(0);

    desk.write("cp/mylib.py", "");
    desk.agon(&["rejudge", "--all"]).exits(0).says("→ AC samples passed");
}
