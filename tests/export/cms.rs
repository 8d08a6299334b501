use crate::common::{Desk, MANIFEST, SUM_IN_C, lacks};
use crate::{dependent, export, names, shell, with_subtasks};

#[test]
fn needed_tests_are_repeated_in_gen() {
    let desk = dependent();
    export(&desk, "sum", "task", "cms").exits(0).says("line by line");
    let listing =
        "# ST: 0\nsample/1\n# ST: 30\nsmall/1\n# ST: 70\nsample/1\nsmall/1\nfull/1\nfull/2\n";
    assert_eq!(desk.read("task/gen/GEN"), listing);
    let inputs: String =
        (0..6).map(|number| desk.read(&format!("task/input/input{number}.txt"))).collect();
    assert_eq!(inputs, "0 2\n1 2\n0 2\n1 2\n2 2\n3 2\n");
    let task = desk.read("task/task.yaml");
    for line in [
        "name: \"sum\"",
        "time_limit: 1.0",
        "memory_limit: 256",
        "infile: \"\"",
        "outfile: \"\"",
        "n_input: 6",
    ] {
        assert!(task.lines().any(|known| known == line), "{line} in {task}");
    }
    assert_eq!(
        names(&desk.path("task")),
        ["att", "gen", "input", "output", "sol", "statement", "task.yaml"]
    );
    assert!(std::fs::read(desk.path("task/statement/statement.pdf")).unwrap().starts_with(b"%PDF"));
}

#[test]
fn a_sum_is_a_group_for_each_test() {
    let desk = with_subtasks("points = 25", "points = 75\nscoring = \"sum\"\nneeds = [\"small\"]");
    desk.write(
        "sum/problem.toml",
        format!("feedback = \"exam\"\n{}", desk.read("sum/problem.toml")),
    );
    export(&desk, "sum", "task", "cms").exits(0).says("CMS 1.5");
    let task = desk.read("task/task.yaml");
    let groups = "[25.0, \"^(001)$\"]\n  - [37.5, \"^(001|002)$\"]\n  - [37.5, \"^(001|003)$\"]\nn_input: 4\n";
    assert!(task.contains(groups) && task.contains("public_testcases: \"0\"\n"), "{task}");

    let desk = Desk::with_sum();
    desk.write(
        "sum/problem.toml",
        format!("{MANIFEST}output_only = true\nscoring = \"sum\"\nmax_score = 40\n"),
    );
    export(&desk, "sum", "task", "cms").exits(0);
    assert!(
        desk.read("task/task.yaml").contains("output_only: true\ntotal_value: 40.0\nn_input: 1\n")
    );
}

#[test]
fn named_files_shut_the_streams_out() {
    let desk = dependent();
    let keys = "input_file = \"s.in\"\nstandard_streams = true\n";
    desk.write("sum/problem.toml", format!("{keys}{}", desk.read("sum/problem.toml")));
    export(&desk, "sum", "task", "cms")
        .exits(0)
        .says("files alone")
        .says("reference.c does not name");
    assert!(desk.read("task/task.yaml").contains("infile: \"s.in\"\noutfile: \"\"\n"));
    assert!(desk.read("task/statement/statement.md").contains("input is `s.in`"));
}

#[test]
fn a_task_imported_back_scores_the_same() {
    let desk = dependent();
    desk.write("not1.c", SUM_IN_C.replace("a + b", "a + b + (a == 1)"));
    desk.write("not2.c", SUM_IN_C.replace("a + b", "a + b + (a == 2)"));
    export(&desk, "sum", "task.zip", "cms").exits(0);
    desk.agon(&["import", "task.zip", "back"]).exits(0);
    let score = |file| {
        desk.agon(&["submit", "back", file, "--json", "--no-diagnose"]).json()["score"].clone()
    };
    assert_eq!(["not1.c", "not2.c"].map(score), [0, 30]);
}

#[test]
fn a_manager_goes_to_cms_alone() {
    let desk = Desk::with_sum();
    let keys = "protocol = \"cms\"\nchannel = \"fifos\"\ninstances = 2\ninteractor = \"interactor.c 0.25\"\n";
    let manager = "#include <stdio.h>\nint main(int c, char** v) { printf(\"%s %s %s\", v[5], v[1], v[4]); }\n";
    desk.write("sum/problem.toml", format!("{MANIFEST}{keys}")).write("sum/interactor.c", manager);
    export(&desk, "sum", "task", "icpc").exits(2).says("cannot write");
    export(&desk, "sum", "task", "cms").exits(0);
    assert!(
        desk.read("task/task.yaml").contains("user_io: fifo_io\nnum_processes: 2")
            && desk.path("task/sol").is_dir()
    );
    assert_eq!(shell(&desk, "task/check/manager a b c d", "").exits(0).stdout, "0.25 a d");
}

#[test]
fn other_comparisons_get_a_checker() {
    let cases = [
        ("floats", "0.1 x\n", "\u{feff}0.100001\nx", "0.100002 x"),
        ("exact", "a b\n", "a b\n", "a b"),
        ("case-insensitive", "YES 1\n", "yes\n1", "yes 1.0"),
    ];
    for (compare, answer, right, wrong) in cases {
        let desk = Desk::with_sum();
        desk.write("sum/problem.toml", format!("{MANIFEST}compare = \"{compare}\"\n"))
            .write("sum/tests/1.out", answer);
        export(&desk, "sum", "task", "cms").exits(0);
        for (output, score) in [(right, "1\n"), (wrong, "0\n"), ("", "0\n"), ("nan x", "0\n")] {
            let check = "task/check/checker sum/tests/1.in sum/tests/1.out got";
            assert_eq!(
                shell(desk.write("got", output), check, "").exits(0).stdout,
                score,
                "{compare} {output}"
            );
        }
    }
}

#[test]
fn graders_find_a_submission_named_after_the_task() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = Desk::new();
    desk.agon(&["new", "my-task", "--kind", "grader", "--language", "python"]).exits(0);
    desk.write(
        "my-task/graders/grader.rs",
        "mod solution;\nfn main() { println!(\"{}\", solution::N); }\n",
    );
    export(&desk, "my-task", "task", "cms").exits(0).says("Python, Rust").says("“my_task”");
    let run = "cp task/sol/reference.py task/sol/my_task.py && python3 task/sol/grader.py <task/input/input0.txt";
    assert_eq!(shell(&desk, run, "").exits(0).stdout, desk.read("task/output/output0.txt"));
    desk.write("task/sol/my_task.rs", "pub const N: u8 = 7;\n");
    assert_eq!(shell(&desk, "rustc task/sol/grader.rs && ./grader", "").exits(0).stdout, "7\n");
}
