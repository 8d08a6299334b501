//! Packages that ship generators in place of tests.

use serde_json::json;

use crate::common::{Desk, SUM_IN_C, lacks};
use crate::icpc::{import, package, refused, submit, wrong_if};

/// Prints its first argument, and 2.
const GENERATOR: &str =
    "#include <stdio.h>\nint main(int argc, char **argv) { printf(\"%s 2\\n\", argv[1]); }\n";

/// The scores of programs that are wrong only where the first number is each of these.
fn scores<const N: usize>(desk: &Desk, numbers: [u8; N]) -> [serde_json::Value; N] {
    numbers.map(|number| submit(desk, "a.c", &wrong_if(&format!("a == {number}")))["score"].take())
}

fn stress_finds_a_fault(desk: &Desk) {
    desk.write("bad.c", wrong_if("1")).agon(&["stress", "n", "bad.c"]).exits(1);
}

#[test]
fn bapctools_cases_are_generated() {
    let desk = package("name: Sum\n", &[]);
    let cases = "solution: /submissions/accepted/sum.c\ndata:\n  sample:\n    data:\n      a:\n        in: 1 2\n  \
                 secret:\n    data:\n      five: gen.c 5\n      any: gen.c {seed}\n";
    desk.write("p/generators/generators.yaml", cases)
        .write("p/submissions/accepted/sum.c", SUM_IN_C);
    refused(&desk, "gen.c");
    assert_eq!(import(desk.write("p/generators/gen.c", GENERATOR))["tests"], 3);
    assert_eq!(scores(&desk, [5, 6]), [0, 100]);
    stress_finds_a_fault(&desk);
}

#[test]
fn a_group_may_only_include_another() {
    let desk = package("name: Sum\n", &[]);
    desk.write("p/submissions/accepted/sum.c", SUM_IN_C);
    let cases = "data:\n  sample:\n    data:\n      a: {in: 1 2, ans: '3'}\n  secret:\n    include: [sample]\n";
    import(desk.write("p/generators/generators.yaml", cases));
    assert_eq!(scores(&desk, [1, 2]), [0, 100]);
}

#[test]
fn a_package_may_have_nothing_but_its_generators() {
    let desk = Desk::new().sharing_cache();
    let cases = "data:\n  secret:\n    data:\n      a: {in: 1 2, ans: '3'}\n";
    desk.write("p/problem.yaml", "name: Sum\nlimits:\n  time_limit: 1\n")
        .write("p/generators/generators.yaml", cases);
    assert_eq!(import(&desk)["tests"], 1);
    assert_eq!(scores(&desk, [1, 2]), [0, 100]);
}

#[test]
fn unreadable_recipes_do_not_stop_a_package_that_has_its_tests() {
    let desk = package("name: Sum\n", &[("secret/1", 1, 2)]);
    let imported = import(desk.write("p/generators/generators.yaml", "data: [\n"));
    assert!(imported["notes"].to_string().contains("generators.yaml cannot be read"));
}

#[test]
fn task_makers_scripts_are_run() {
    for (file, script) in [
        ("GEN", "#ST: 30\n#COPY: gen/one.txt\n3\n#ST: 70\n4\n"),
        (
            "cases.gen",
            ": GEN default gen/generator.c\n: SUBTASK 30\n: COPY gen/one.txt\n3\n: SUBTASK 70\n4\n",
        ),
    ] {
        let desk = Desk::new().sharing_cache();
        desk.write(
            "p/task.yaml",
            "name: sum\ntitle: Sum\ntime_limit: 1\nmemory_limit: 64\ninfile: ''\noutfile: ''\n",
        )
        .write(&format!("p/gen/{file}"), script)
        .write("p/gen/one.txt", "1 2\n")
        .write("p/gen/generator.c", GENERATOR)
        .write("p/sol/soluzione.c", SUM_IN_C);
        assert_eq!(import(&desk)["tests"], 3, "{file}");
        assert_eq!(scores(&desk, [1, 3, 4]), [70, 70, 30], "{file}");
        stress_finds_a_fault(&desk);
    }
}

fn tps() -> Desk {
    let desk = Desk::new().sharing_cache();
    let task = json!({"name": "sum", "title": "Sum", "type": "Batch", "time_limit": 1,
                      "memory_limit": 64, "has_grader": false, "has_checker": false});
    let subtasks = json!({"subtasks": {
        "samples": {"index": 0, "score": 0}, "small": {"index": 1, "score": 30}, "full": {"index": 2, "score": 70},
    }});
    desk.write("p/problem.json", task.to_string())
        .write("p/subtasks.json", subtasks.to_string())
        .write("p/public/examples/01.in", "1 2\n")
        .write("p/public/examples/01.out", "3\n")
        .write("p/gen/manual/one.in", "1 2\n")
        .write("p/gen/data", "@subtask samples\nmanual one.in\n@subtask small\ngen 3\n@subtask full\n@include small\ngen 4\n");
    desk
}

#[test]
fn a_tps_task_is_generated_and_never_taken_for_its_examples() {
    let desk = tps();
    refused(&desk, "the generator “gen”");
    desk.write("p/gen/gen.c", GENERATOR)
        .write("p/solution/sum.c", SUM_IN_C)
        .write("p/solutions.json", json!({"sum.c": {"verdict": "model_solution"}}).to_string());
    assert_eq!(import(&desk)["format"], "tps");
    assert_eq!(scores(&desk, [3, 4]), [0, 30]);
    desk.agon(&["verify", "n"]).exits(0);
}

#[test]
fn library_checker_gives_each_generator_its_seeds() {
    if lacks(&["g++"]) {
        return;
    }
    let desk = Desk::new().sharing_cache();
    let info = "title = 'Sum'\ntimelimit = 1.0\n[[tests]]\nname = 'example.in'\nnumber = 1\n\
                [[tests]]\nname = 'random.cpp'\nnumber = 2\n[params]\nMOST = 9\n";
    let checker = "#include <stdio.h>\nint main(int, char **argv) { long read[2] = {0, 1}; \
                   for (int i : (int[]){0, 1}) fscanf(fopen(argv[2 + i], \"r\"), \"%ld\", read + i); return read[0] != read[1]; }";
    for (file, text) in [
        ("info.toml", info),
        ("task.md", "Add up to $@{param.MOST}$.\n"),
        ("gen/example_00.in", "7 2\n"),
        ("gen/random.cpp", &format!("#include \"random.h\"\n{GENERATOR}")),
        ("sol/correct.cpp", SUM_IN_C),
        ("checker.cpp", checker),
        ("verifier.cpp", "#include \"params.h\"\nint main() { return MOST != 9; }"),
    ] {
        desk.write(&format!("site/sample/sum/{file}"), text);
    }
    let import = || desk.agon(&["import", "site/sample/sum", "n"]);
    import().exits(2).says("common/random.h");
    desk.write("site/common/random.h", "").write("site/common/testlib.h", "");
    import().exits(0).says("3 tests");
    assert_eq!(scores(&desk, [1, 2]), [0, 100]);
    desk.agon(&["show", "n"]).exits(0).says("Add up to 9.");
}
