//! CMS tasks in the italy_yaml layout.

use serde_json::Value;

use crate::common::{Desk, Ran, lacks};

const STREAMS: &str = "infile: ''\noutfile: ''\n";
pub const ADD: &str = r#"long a, b; scanf("%ld %ld", &a, &b); printf("%ld\n%ld\n", a + b, a);"#;

pub fn in_c(body: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <stdlib.h>\nlong add(long, long);\nint main(int argc, char **argv) {{ {body} }}\n"
    )
}

/// Four tests, of which the one numbered N holds N and 10.
pub fn task(settings: &str) -> Desk {
    let desk = Desk::new().sharing_cache();
    desk.write(
        "sum/task.yaml",
        format!(
            "nome_breve: sum\nnome: Άθροισμα\ntimeout: 0.5\nmemlimit: 64\nn_input: 4\n{settings}"
        ),
    );
    for number in 0..4 {
        desk.write(&format!("sum/input/input{number}.txt"), format!("{number} 10\r\n")).write(
            &format!("sum/output/output{number}.txt"),
            format!("{}\n{number}\n", number + 10),
        );
    }
    desk
}

pub fn import(desk: &Desk) -> Ran {
    desk.agon(&["import", "sum", "native"])
}

pub fn judged(desk: &Desk, file: &str, source: &str, level: &str) -> (String, Value) {
    let submit = ["submit", "native", file, "--json", "--no-diagnose", "--sandbox", level];
    let report = desk.write(file, source).agon(&submit).json();
    (
        report["verdict"].as_str().unwrap_or_else(|| panic!("{report}")).to_owned(),
        report["score"].clone(),
    )
}

pub fn score(desk: &Desk, body: &str) -> Value {
    judged(desk, "mine.c", &in_c(body), "auto").1
}

pub fn wrong_on(test: u8) -> String {
    ADD.replace("a + b", &format!("a + b + (a == {test})"))
}

#[test]
fn gen_gives_the_subtasks_and_the_samples() {
    let desk = task(STREAMS);
    desk.write(
        "sum/gen/GEN",
        "# A note\n#ST: 0\n#COPY: a.txt\n\n# ST: 30\n1 2 # why\n#ST:70\n3\n4\n",
    )
    .write("sum/sol/soluzione.c", in_c(ADD))
    .write("sum/sol/try.c", in_c(&wrong_on(3)))
    .write("sum/testo/testo.md", "Add $a$ and $b$.");
    import(&desk).exits(0).says("Άθροισμα").says("500 ms · 64 MiB");
    desk.agon(&["verify", "native"]).exits(0).says("reference.c").says("try.c");
    desk.agon(&["show", "native"]).exits(0).says("Add a and b.").says("0 10");
    assert_eq!([1, 2, 3].map(|test| score(&desk, &wrong_on(test))), [70, 30, 30]);
}

#[test]
fn outputs_are_compared_line_by_line() {
    let desk = task(STREAMS);
    import(&desk).exits(0);
    assert_eq!(score(&desk, &ADD.replace(r"%ld\n%ld\n", r"  %ld \r\n%ld\n\n\n")), 100);
    assert_eq!(score(&desk, &ADD.replace(r"%ld\n%ld\n", r"\n%ld\n%ld")), 0);
    desk.write("mine.c", in_c(&ADD.replace(r"%ld\n%ld", "%ld %ld")));
    desk.agon(&["submit", "native", "mine.c", "--no-diagnose"]).exits(1).says("belongs on line 2");
}

#[test]
fn a_task_that_names_no_files_has_the_default_ones() {
    let desk = task("total_value: 200\n");
    import(&desk).exits(0);
    let files = r#"freopen("input.txt", "r", stdin); freopen("output.txt", "w", stdout);"#;
    assert_eq!(score(&desk, &format!("{files} {}", wrong_on(2))), 150);
    assert_eq!(score(&desk, ADD), 0);
}

#[test]
fn a_score_type_replaces_gen() {
    for (parameters, scores) in [
        ("GroupMin\nscore_type_parameters: [[25, 1], [75, 3]]", [75, 25]),
        ("GroupMul\nscore_type_parameters: [[25, '000|003'], [75, '00[1-3]']]", [75, 0]),
        ("GroupMin\nscore_type_parameters: [[25, ['003']], [75, ['001', '000']]]", [25, 75]),
        (
            "GroupMin\nscore_type_parameters:\n- {max_score: 40, testcases: 3}\n- {max_score: 60, testcases: 1}",
            [60, 40],
        ),
        ("Sum\nscore_type_parameters: 5", [15, 15]),
    ] {
        let desk = task(&format!("{STREAMS}score_type: {parameters}\n"));
        import(&desk).exits(0);
        assert_eq!([0, 3].map(|test| score(&desk, &wrong_on(test))), scores, "{parameters}");
    }
}

#[test]
fn a_checker_may_be_a_source_or_an_executable() {
    let script = "#!/bin/sh\nif cmp -s \"$2\" \"$3\"; then echo 1; else echo 0.5; fi\n".to_owned();
    let source = in_c(
        r#"long wanted, found = -1; fscanf(fopen(argv[2], "r"), "%ld", &wanted);
        fscanf(fopen(argv[3], "r"), "%ld", &found); puts(found == wanted ? "1" : "0.5");"#,
    );
    for (file, checker) in [("check/checker.c", source), ("cor/correttore", script)] {
        let desk = task(STREAMS);
        import(desk.write(&format!("sum/{file}"), checker)).exits(0);
        assert_eq!(score(&desk, &wrong_on(1)), 87.5, "{file}");
    }
}

#[test]
fn a_python_grader_finds_the_submission_by_the_name_of_the_task() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = task(STREAMS);
    let grader =
        "from sum import add\na, b = map(int, input().split())\nprint(add(a, b))\nprint(a)\n";
    import(desk.write("sum/sol/grader.py", grader)).exits(0);
    assert_eq!(judged(&desk, "mine.py", "def add(a, b):\n    return a + b\n", "auto").0, "AC");
}

#[test]
fn outputs_keep_the_names_that_cms_asks_for() {
    let desk = task("output_only: yes\n");
    import(desk.write("sum/gen/GEN", "#ST: 40\n1\n#ST: 60\n2\n3\n4\n")).exits(0);
    desk.write("mine/output_000.txt", "10\n0\n").write("mine/output_001.txt", "11\n1\n");
    assert_eq!(desk.agon(&["submit", "native", "mine", "--json"]).json()["score"], 40);
}

#[test]
fn what_would_change_a_score_is_refused() {
    for (settings, file, text, refusal) in [
        ("num_processes: 17\n", "check/manager.c", "x", "from 1 to 16"),
        ("score_type: GroupThreshold\nscore_type_parameters: []\n", "x", "", "GroupThreshold"),
        (
            "score_type: GroupMul\nscore_type_parameters: [[100, 4]]\n",
            "check/checker.c",
            "x",
            "GroupMul",
        ),
        ("score_type: GroupMin\nscore_type_parameters: [[100, 5]]\n", "x", "", "all must exist"),
        ("score_type: GroupMin\nscore_type_parameters: [[9, ['004']]]\n", "x", "", "must exist"),
        ("output_only_testcases: 1,2\n", "x", "", "both a program and output files"),
        ("", "check/checker.pas", "begin end.", "checker.pas"),
        ("", "gen/GEN", "1\n#ST: 100\n2\n3\n4\n", "GEN:2"),
        ("", "gen/GEN", "1\n2\n", "n_input says 4"),
        ("n_input: 5\n", "x", "", "input4.txt"),
        ("", "task.yaml", "", "“name”"),
    ] {
        let desk = task(settings);
        import(desk.write(&format!("sum/{file}"), text)).exits(2).says(refusal);
        assert!(!desk.path("native").exists());
    }
}
