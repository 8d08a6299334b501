//! A package's programs are built and called as its own judge would.

use crate::common::{Desk, lacks, skips_slow_test};

const ADD: &str = r#"int a = 0, b = 0; scanf("%d %d", &a, &b); printf("%d\n", a + b);"#;
const SAME: &str = r#"int found = 0, wanted = 1; fscanf(fopen(argv[2], "r"), "%d", &found);
    fscanf(fopen(argv[3], "r"), "%d", &wanted);"#;

fn program(body: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <string.h>\nint main(int argc, char **argv) {{\n{body}\n}}\n"
    )
}

/// Adds two numbers. The first test is worth 40 points, and the generated one 60.
fn polygon(generator: &str, solutions: &[(&str, &str)]) -> Desk {
    let source = |(at, (file, kind)): (usize, &(&str, &str))| {
        let tag = if at == 0 { "main" } else { "accepted" };
        format!(r#"<solution tag="{tag}"><source path="{file}" type="{kind}"/></solution>"#)
    };
    let solutions: String = solutions.iter().enumerate().map(source).collect();
    let manifest = format!(
        r#"<problem><judging><testset name="tests">
        <time-limit>1000</time-limit><memory-limit>268435456</memory-limit><test-count>2</test-count>
        <input-path-pattern>tests/%02d</input-path-pattern>
        <tests><test group="easy" points="40"/><test cmd="gen" group="hard" points="60"/></tests>
        <groups><group name="easy" points-policy="each-test"/><group name="hard" points-policy="each-test"/></groups>
        </testset></judging>
        <files><executables><executable><source {generator}/></executable></executables></files>
        <assets><checker><source path="check.c" type="c.gcc"/></checker>
        <solutions>{solutions}</solutions></assets></problem>"#
    );
    let desk = Desk::new().sharing_cache();
    desk.write("p/problem.xml", manifest)
        .write("p/tests/01", "1 2\n")
        .write("p/gen.c", program(r#"puts("3 4");"#))
        .write("p/check.c", program(&format!("{SAME} return argc != 4 || found != wanted;")))
        .write("p/sum.c", program(ADD));
    desk
}

fn plain_polygon() -> Desk {
    polygon(r#"path="gen.c" type="c.gcc""#, &[("sum.c", "c.gcc")])
}

fn score(desk: &Desk, problem: &str, file: &str) -> serde_json::Value {
    desk.agon(&["submit", problem, file, "--json", "--no-diagnose"]).json()["score"].clone()
}

#[test]
fn a_main_solution_with_the_usual_template_writes_true_answers() {
    let desk = plain_polygon();
    let template =
        format!("#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif\n{ADD}");
    desk.write("p/sum.c", program(&template)).write("plain.c", program(ADD));
    desk.agon(&["import", "p", "sum"]).exits(0);
    assert_eq!(score(&desk, "sum", "plain.c"), 100);
}

#[test]
fn each_polygon_source_keeps_its_standard_and_submissions_may_use_them() {
    if skips_slow_test() || lacks(&["g++"]) {
        return;
    }
    let solutions =
        [("17.cpp", "cpp.msys2-mingw64-9-g++17"), ("23.cpp", "cpp.gcc14-64-msys2-g++23")];
    let desk = polygon(r#"path="gen.cpp" type="cpp.g++14""#, &solutions);
    let only_if = |test: &str| program(&format!("static_assert(__cplusplus {test}, \"\"); {ADD}"));
    desk.write("p/gen.cpp", program(r#"printf("3 %ld\n", __cplusplus);"#))
        .write("p/17.cpp", only_if("== 201703"))
        .write("p/23.cpp", only_if("> 202002"))
        .write("20.cpp", only_if("== 202002"));
    desk.agon(&["import", "p", "sum"]).exits(0);
    assert_eq!(desk.read("sum/tests/hard/2.in"), "3 201402\n");
    desk.agon(&["verify", "sum"]).exits(0);
    for file in ["p/17.cpp", "20.cpp", "p/23.cpp"] {
        assert_eq!(score(&desk, "sum", file), 100, "{file}");
    }

    desk.agon(&["export", "sum", "sum.zip", "--format", "icpc"]).exits(0).says("c++17, c++23");
    desk.agon(&["import", "sum.zip", "again"]).exits(0);
    assert_eq!(score(&desk, "again", "p/17.cpp"), 100);
}

#[test]
fn a_polygon_checker_that_asks_is_told_the_group() {
    let desk = plain_polygon();
    let strict_when_hard = r#"for (int i = 4; i + 1 < argc; i++)
        if (!strcmp(argv[i], "--group") && !strcmp(argv[i + 1], "hard")) return found != wanted;"#;
    desk.write("p/check.c", program(&format!("{SAME} {strict_when_hard}")));
    desk.agon(&["import", "p", "sum"]).exits(0);
    desk.write("zero.c", program(r#"puts("0");"#));
    assert_eq!([score(&desk, "sum", "zero.c"), score(&desk, "sum", "p/sum.c")], [40, 100]);
}

#[test]
fn a_cms_grader_is_built_with_eval_and_without_online_judge() {
    let desk = Desk::new();
    let grader = r#"#if defined EVAL && !defined ONLINE_JUDGE
        freopen("input.txt", "r", stdin); freopen("output.txt", "w", stdout);
        #endif
        int add(int, int), a = 0, b = 0; scanf("%d %d", &a, &b); printf("%d\n", add(a, b));"#;
    desk.write("p/task.yaml", "name: sum\ntime_limit: 1\nmemory_limit: 256\nn_input: 1\n")
        .write("p/input/input0.txt", "1 2\n")
        .write("p/output/output0.txt", "3\n")
        .write("p/sol/grader.c", program(grader))
        .write("p/sol/solution.c", "int add(int a, int b) { return a + b; }\n");
    desk.agon(&["import", "p", "sum"]).exits(0);
    assert_eq!(score(&desk, "sum", "p/sol/solution.c"), 100);
}

#[test]
fn an_included_driver_finds_any_submission_under_the_packages_name() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = Desk::new();
    let (python, rust) =
        ("def run(x):\n    return 2 * x\n", "pub fn run(x: i32) -> i32 { 2 * x }\n");
    desk.write("p/problem.yaml", "name: Double\nlimits: {time_limit: 2}\n")
        .write("p/data/secret/1.in", "2\n")
        .write("p/data/secret/1.ans", "4\n")
        .write("p/include/python3/main.py", "from double import run\nprint(run(int(input())))\n")
        .write(
            "p/include/rust/main.rs",
            "mod twice;\nfn main() { println!(\"{}\", twice::run(2)); }\n",
        )
        .write("p/submissions/accepted/double.py", python)
        .write("p/submissions/accepted/twice.rs", rust);
    desk.agon(&["import", "p", "double"]).exits(0);
    desk.agon(&["verify", "double"]).exits(0);
    desk.write("mine.py", python).write("mine.rs", rust);
    assert_eq!([score(&desk, "double", "mine.py"), score(&desk, "double", "mine.rs")], [100, 100]);
}
