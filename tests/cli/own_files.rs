//! The user's own headers and modules, macros and standard.

use std::os::unix::fs::symlink;

use serde_json::json;

use crate::common::{Desk, MANIFEST, Ran, lacks};

const ADD: &str = "static long add(long a, long b) { return a + b; }\n";
const MAIN: &str = "#include <stdio.h>\n\
    int main(void) { long a, b; scanf(\"%ld %ld\", &a, &b); printf(\"%ld\\n\", add(a, b)); }\n";

fn desk() -> Desk {
    let desk = Desk::with_sum().sharing_cache();
    desk.write("sum/samples/1.in", "1 2\n").write("sum/samples/1.out", "3\n");
    desk
}

#[test]
fn headers_are_found_beside_above_and_within_and_an_edit_rebuilds() {
    let desk = desk();
    let top = "#include \"debug.h\"\n#ifdef NEVER\n#include \"absent.h\"\n#endif\n";
    desk.write("round/a.c", format!("{top}{MAIN}"))
        .write("round/debug.h", "\u{feff}#include \"../η lib/all.h\"\r\n")
        .write("η lib/all.h", "#if __has_include(\"add.c\")\n#include \"add.c\"\n#endif")
        .write("η lib/add.c", ADD);
    desk.agon(&["submit", "sum", "round/a.c"]).exits(0);
    desk.write("η lib/add.c", ADD.replace('+', "-"));
    assert_eq!(Ran::of(&mut desk.command(&["run", "round/a.c"]), "1 2").exits(0).stdout, "-1\n");
    desk.write("η lib/add.c", format!("\n{}", ADD.replace("+ b", "+ c")));
    desk.agon(&["test", "sum", "round/a.c"]).exits(1).says("η lib/add.c:2:46: ");
}

#[test]
fn a_library_is_found_beside_the_source_by_a_flag_or_by_the_settings() {
    let desk = desk();
    let source = format!("#include <lib/all>\n{MAIN}");
    desk.write("my/lib/all", "#include \"lib/add.h\"\n").write("my/lib/add.h", ADD);
    // Only an include folder may hide one of the system's headers.
    desk.write("my/a.c", &source).write("a.c", &source).write("stdio.h", "#error no\n");
    desk.agon(&["test", "sum", "my/a.c"]).exits(0);
    desk.agon(&["test", "sum", "a.c"]).exits(1).says("name its folder with --include");
    desk.agon(&["test", "sum", "a.c", "-I", "my"]).exits(0);
    desk.agon(&["test", "sum", "a.c", "-I", "mine"]).exits(2).says("mine: there is no such folder");
    desk.write("home/settings.toml", "[build]\ninclude = ['../my']\n");
    desk.agon(&["test", "sum", "a.c"]).exits(0);
}

#[test]
fn flags_win_over_the_settings_and_bad_ones_are_refused() {
    let desk = desk();
    let prints =
        "#include <stdio.h>\nint main(void) { printf(\"%d %d %ld\", A, B, __STDC_VERSION__); }";
    let settings = "[build]\nmacros = ['A', 'B=2']\nstandard = ['c++17', 'c11']\n";
    desk.write("a.c", prints).write("home/settings.toml", settings);
    assert_eq!(desk.agon(&["run", "a.c"]).exits(0).stdout, "1 2 201112");
    let ran = desk.agon(&["run", "a.c", "-DB=7", "--std", "c99", "--json"]).exits(0).json();
    assert_eq!((&ran["stdout"], &ran["compile_log"]), (&"1 7 199901".into(), &"".into()));
    desk.agon(&["run", "a.c", "--std", "c++17"]).exits(2).says("C has no standard").says("c99");
    desk.agon(&["run", "a.c", "-D", "1 x"]).exits(2).says("“1 x” cannot be defined");
    desk.write("home/settings.toml", "[build]\nstandard = 'c++18'\n");
    desk.agon(&["run", "a.c"]).exits(2).says("settings.toml:2");
}

#[test]
fn tests_answers_and_solutions_are_never_taken() {
    let desk = desk();
    let secret = "#define SECRET 4242\n";
    desk.write("problems/x/problem.toml", MANIFEST);
    for file in [
        "1.out",
        "problems/x/tests/1.out",
        "problems/x/solutions/reference.c",
        "home/data/a.h",
        "shared.c",
    ] {
        desk.write(file, secret);
    }
    desk.write("answer", "4242\n");
    symlink(desk.path("problems/x/solutions/reference.c"), desk.path("in.h")).unwrap();
    symlink(desk.path("shared.c"), desk.path("problems/x/solutions/out.c")).unwrap();
    symlink(desk.path("1.out"), desk.path("named.h")).unwrap();
    let (not_code, of_problem) = ("does not look like code", "belongs to a problem");
    for (name, reason) in [
        ("\"1.out\"", not_code),
        ("\"answer\"", not_code),
        ("\"named.h\"", not_code),
        ("\"problems/x/tests/1.out\"", of_problem),
        ("<x/solutions/reference.c>", of_problem),
        ("\"in.h\"", of_problem),
        ("<x/solutions/out.c>", of_problem),
        ("\"home/data/a.h\"", "Agon's own folders"),
    ] {
        desk.write("a.c", format!("#include {name}\nint main(void) {{}}\n"));
        desk.agon(&["run", "a.c", "-I", "problems"]).exits(1).says(reason);
        let bundled = desk.agon(&["bundle", "a.c", "-I", "problems"]).exits(0).says(reason);
        assert!(!bundled.stdout.contains("4242"), "{name}");
    }
}

#[test]
fn a_source_in_a_problems_folder_has_its_own_files_but_not_the_problems() {
    let desk = desk();
    desk.write("sum/debug.h", ADD).write("sum/a.c", format!("#include \"debug.h\"\n{MAIN}"));
    desk.agon(&["test", "sum", "sum/a.c"]).exits(0);
    desk.write("sum/problem.toml", format!("{MANIFEST}checker = 'judge.c'\n"));
    for file in ["solutions/reference.c", "judge.c"] {
        desk.write(&format!("sum/{file}"), desk.read("sum.c"));
        desk.write("sum/b.c", format!("#include \"{file}\"\n"));
        desk.agon(&["run", "sum/b.c"]).exits(1).says("belongs to a problem");
    }
}

#[test]
fn too_many_headers_are_an_error_only_where_they_are_needed() {
    let desk = desk();
    for number in 0..120 {
        desk.write(&format!("{number}.h"), format!("#include \"{}.h\"\n", number + 1));
    }
    desk.write("a.c", "#ifdef ALL\n#include \"0.h\"\n#endif\nint main(void) {}\n");
    desk.agon(&["run", "a.c"]).exits(0);
    desk.agon(&["run", "a.c", "-DALL"]).exits(1).says("may have 100 files");
}

#[test]
fn an_exam_and_a_class_get_only_the_one_file() {
    let desk = desk();
    let source = format!("#include \"add.h\"\n{MAIN}");
    desk.write("class/anna/sum.c", source).write("class/anna/add.h", ADD);
    let submit =
        |flags: &[&str]| desk.agon(&[&["submit", "sum", "class/anna/sum.c"], flags].concat());
    submit(&[]).exits(0);
    submit(&["--exam"]).exits(1).says("only the one file is judged");
    submit(&["--exam", "-DX"]).exits(2).says("Leave out --include");
    let graded = Ran::of(desk.command(&["grade", "class", "--json"]).env("AGON_PROBLEMS", "."), "");
    assert!(graded.stdout.contains("\"CE\""), "{graded:?}");
    desk.write("sum/problem.toml", format!("{MANIFEST}feedback = 'exam'\n"));
    submit(&[]).exits(1).says("only the one file is judged");
}

#[test]
fn a_graders_header_is_used_in_place_of_the_users_copy() {
    let desk = desk();
    desk.write("sum/graders/grader.c", format!("#include \"sum.h\"\n{MAIN}"))
        .write("sum/graders/sum.h", "long add(long a, long b);\n")
        .write("sum.h", "#error an old copy\n")
        .write("a.c", "#include \"sum.h\"\nlong add(long a, long b) { return a + b; }\n");
    desk.agon(&["test", "sum", "a.c"]).exits(0);
}

#[test]
fn the_history_can_judge_it_again_without_its_headers_and_flags() {
    let desk = desk();
    desk.write("add.h", ADD.replace('+', "PLUS"))
        .write("a.c", format!("#include \"add.h\"\n{MAIN}"));
    let report = desk.agon(&["submit", "sum", "a.c", "-DPLUS=+", "--json"]).exits(0).json();
    assert_eq!(report["flags"], json!({ "macros": ["PLUS=+"], "standard": null }));
    desk.write("add.h", "").write("sum/tests/2.in", "2 2\n").write("sum/tests/2.out", "4\n");
    let rejudged = desk.agon(&["rejudge", "sum", "--json"]).exits(0).json();
    assert_eq!(rejudged["submissions"][0]["new"]["verdict"], "AC");
}

#[test]
fn python_imports_modules_and_packages_but_none_hides_the_standard_library() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = desk();
    desk.write("a.py", "import heapq, mylib as m\nheapq.heapify([])\nprint(m.add(*m.read()))\n")
        .write("heapq.py", "an old solution")
        .write("mylib.py", "from pkg.io import (\n    read,  # x\n)\nfrom pkg import add\n")
        .write("far/pkg/__init__.py", "from . import solution\nadd = solution.add\n")
        .write("far/pkg/solution.py", "def add(a, b):\n    return a + b // a * a\n")
        .write("far/pkg/io.py", "def read(): return map(int, input().split())\n");
    desk.agon(&["test", "sum", "a.py", "-I", "far"]).exits(0);
    desk.agon(&["test", "sum", "a.py", "--exam"]).exits(1).says("never in an exam");
    let crash = Ran::of(&mut desk.command(&["run", "a.py", "-I", "far"]), "0 1").exits(1);
    crash.says("far/pkg/solution.py:2:1: a division").says("a.py:3:1: the call");
}

#[test]
fn stress_gives_own_files_to_the_generator_and_the_brute_force_too() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = desk();
    desk.write("lib/add.h", ADD)
        .write("lib/pairs.py", "def pair(seed): return seed % 7, 1\n")
        .write("gen.py", "import sys, pairs\nprint(*pairs.pair(int(sys.argv[1])))\n")
        .write("brute.c", format!("#include <add.h>\n{MAIN}"))
        .write("wrong.h", ADD.replace('+', "|"))
        .write("a.c", format!("#include \"wrong.h\"\n{MAIN}"));
    let line = "stress a.c --generator gen.py --brute brute.c -I lib --no-diagnose --json";
    let found = desk.agon(&Vec::from_iter(line.split(' '))).exits(1).json();
    assert_eq!(found["verdict"], "WA");
}
