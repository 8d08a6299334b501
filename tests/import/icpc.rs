//! ICPC packages: limits, comparisons, labels and statements.

use serde_json::{Value, json};

use crate::common::{Desk, SUM_IN_C, lacks};

pub const NEW: &str = "problem_format_version: 2025-09\n";

/// A package in `p/` that adds two numbers, with a time limit. Tests are `a b`, by their paths.
pub fn package(yaml: &str, tests: &[(&str, i64, i64)]) -> Desk {
    let desk = Desk::new().sharing_cache();
    desk.write("p/problem.yaml", yaml).write("p/.timelimit", "0.5\n");
    for (path, a, b) in tests {
        desk.write(&format!("p/data/{path}.in"), format!("{a} {b}\n"))
            .write(&format!("p/data/{path}.ans"), format!("{}\n", a + b));
    }
    desk
}

/// A C program that reads `a` and `b`, and then does this.
pub fn reading(body: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <stdlib.h>\n\
         int main(void) {{ long a, b; scanf(\"%ld %ld\", &a, &b); {body} }}\n"
    )
}

/// A C program that adds, but is wrong where `condition` holds.
pub fn wrong_if(condition: &str) -> String {
    reading(&format!("printf(\"%ld\\n\", a + b + ({condition}));"))
}

/// Into `n/`.
#[track_caller]
pub fn import(desk: &Desk) -> Value {
    desk.agon(&["import", "p", "n", "--json"]).exits(0).json()["problems"][0].take()
}

#[track_caller]
pub fn refused(desk: &Desk, cause: &str) {
    desk.agon(&["import", "p", "n"]).exits(2).says(cause);
    assert!(!desk.path("n").exists());
}

pub fn submit(desk: &Desk, file: &str, source: &str) -> Value {
    desk.write(file, source).agon(&["submit", "n", file, "--json", "--all", "--no-diagnose"]).json()
}

pub fn each(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[key].clone()).collect()
}

#[test]
fn a_legacy_package_becomes_a_tidy_problem_that_verifies() {
    let yaml = "name: Sum\nlicense: cc0\nlimits:\n  memory: 128\n  outptu: 1\ngrading:\n  show_test_data_groups: yes\n";
    let desk = package(
        yaml,
        &[("sample/1", 1, 2), ("secret/9", 5, 5), ("secret/10", 7, 7), ("secret/11", 7, 7)],
    );
    desk.write("p/submissions/accepted/sum.c", SUM_IN_C)
        .write("p/submissions/accepted/sum.hs", "main = interact id")
        .write("p/submissions/wrong_answer/sum.c", wrong_if("a == 5"))
        .write(
            "p/submissions/time_limit_exceeded/late.c",
            reading("while (a == 5) __asm__(\"\"); puts(\"3\");"),
        )
        .write(
            "p/submissions/run_time_error/greedy.c",
            reading("for (;;) *(volatile char *)malloc(999) = 1;"),
        )
        .write("p/submissions/ideas/x.c", SUM_IN_C)
        .write("p/input_validators/any.c", "int main(void) { return 42; }")
        .write("p/input_validators/format.viva", "<x>;");
    let imported = import(&desk);
    assert_eq!(imported["solutions_left_out"], json!(["accepted/sum.hs"]));
    let notes = imported["notes"].to_string();
    assert!(
        notes.contains("submissions/ideas/x.c")
            && notes.contains("format.viva")
            && notes.contains("outptu"),
        "{notes}"
    );
    assert_eq!(
        desk.read("n/problem.toml"),
        "# license: cc0\nformat = 1\ntitle = \"Sum\"\ntime_limit = \"500ms\"\nmemory_limit = \"128MiB\"\n\
         compare = \"icpc\"\nvalidator = \"validator.c\"\nvalidators_left_out = [\"format.viva\"]\n\
         exact_time_limit = true\npython = \"pypy\"\nstrict = false\n"
    );
    // The slow one is wrong on an earlier test, which a legacy label allows.
    let verified = desk.agon(&["verify", "n", "--json"]).exits(0).json()["problems"][0].take();
    assert_eq!(
        each(&verified["solutions"], "name"),
        json!(["reference.c", "greedy.c", "late.c", "wrong_answer-sum.c"])
    );
    assert_eq!(each(&verified["solutions"], "verdict"), json!(["AC", "MLE", "WA", "WA"]));
    assert!(each(&verified["weaknesses"], "kind").to_string().contains("duplicate-test"));
    let report = submit(&desk, "a.c", SUM_IN_C);
    assert_eq!(each(&report["tests"], "name"), json!(["sample/1", "1-10", "2-11", "3-9"]));

    desk.write("n/solutions/late.c", wrong_if("a == 7"));
    desk.agon(&["verify", "n"]).exits(1).says("declared to get TLE");
    desk.write("n/problem.toml", desk.read("n/problem.toml").replace("strict = false", ""));
    desk.agon(&["verify", "n"]).exits(1).says("Remove one");
}

#[test]
fn comparison_flags_hold_for_each_group_and_test() {
    let desk = package(NEW, &[]);
    for test in ["a/1", "b/1", "b/2", "b/3", "b/4"] {
        desk.write(&format!("p/data/secret/{test}.in"), "\n")
            .write(&format!("p/data/secret/{test}.ans"), "Yes 100\n");
    }
    desk.write("p/data/secret/a/test_group.yaml", "")
        .write(
            "p/data/secret/b/test_group.yaml",
            "output_validator_args: [float_relative_tolerance, '0.01']",
        )
        .write("p/data/secret/b/2.yaml", "output_validator_args: [float_absolute_tolerance, 0.01]")
        .write(
            "p/data/secret/b/3.yaml",
            "output_validator_args: [case_sensitive, float_tolerance, 1]",
        )
        .write(
            "p/data/secret/b/4.yaml",
            "output_validator_args: [space_change_sensitive, float_tolerance, 1]",
        );
    import(&desk);
    let verdicts = |output: &str| {
        each(&submit(&desk, "a.c", &reading(&format!("puts(\"{output}\");")))["tests"], "verdict")
    };
    assert_eq!(verdicts("yes 100.5"), json!(["WA", "AC", "WA", "WA", "AC"]));
    assert_eq!(verdicts("Yes  100"), json!(["AC", "AC", "AC", "AC", "WA"]));
}

#[test]
fn a_missing_time_limit_is_inferred_from_the_accepted_solutions() {
    let busy = "#include <time.h>\n".to_owned()
        + &reading("while (clock() < 220000); printf(\"%ld\\n\", a + b);");
    for (yaml, limit) in [
        (String::new(), 2000.0),
        (format!("{NEW}limits: {{time_resolution: 0.4}}"), 800.0),
        (format!("{NEW}limits: {{time_limit: 1.25}}"), 1250.0),
    ] {
        let desk = package(&yaml, &[("secret/1", 1, 2)]);
        std::fs::remove_file(desk.path("p/.timelimit")).unwrap();
        if yaml.is_empty() {
            refused(&desk, "--time-limit");
        }
        desk.write("p/submissions/accepted/a.c", &busy)
            .write("p/submissions/accepted/b.c", SUM_IN_C);
        assert_eq!(import(&desk)["time_ms"], limit, "{yaml}");
    }
}

#[test]
fn one_time_limit_holds_for_every_language() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = package("", &[("secret/1", 1, 2)]);
    std::fs::remove_file(desk.path("p/.timelimit")).unwrap();
    desk.write("p/domjudge-problem.ini", "name = Sum\r\ntimelimit='2.5'\r\n");
    assert_eq!(import(&desk)["title"], "Sum");
    assert_eq!(submit(&desk, "a.py", "print(3)")["limits"]["time_ms"], 2500.0);
}

#[test]
fn submissions_yaml_adds_demands_that_verify_holds_to() {
    let desk =
        package(NEW, &[("secret/1-easy", 1, 1), ("secret/2-hard", 2, 2), ("secret/3-hard", 3, 3)]);
    let yaml = "mixed: {permitted: [AC, WA]}\n'mixed/{a,b}.c':\n  secret/*-easy: {permitted: [AC]}\n  \
                secret/3*: {required: [WA]}\n";
    desk.write("p/submissions/submissions.yaml", yaml)
        .write("p/submissions/mixed/a.c", wrong_if("a > 1"))
        .write("p/submissions/mixed/b.c", wrong_if("a == 2"))
        .write("p/submissions/mixed/c.c", SUM_IN_C)
        .write("p/submissions/brute_force/d.c", wrong_if("1"));
    import(&desk);
    let verified = desk.agon(&["verify", "n", "--json"]).exits(1).json()["problems"][0].take();
    assert_eq!(each(&verified["solutions"], "as_declared"), json!([true, false, true, false]));
    assert_eq!(
        each(&verified["findings"], "kind"),
        json!(["solution-lacks-verdict", "solution-verdict"])
    );
}

#[test]
fn statements_are_readable_and_keep_the_solution_from_students() {
    let yaml = format!(
        "{NEW}name: {{en: Sum, el: Άθροισμα}}\nconstants: {{most: {{value: 100, tex: 10^2}}}}"
    );
    let desk = package(&yaml, &[("sample/1", 1, 2), ("secret/1", 2, 2)]);
    let tex = "\\problemname{}\r\nAdd \\emph{two} numbers, $a \\le \\constant{most.tex}$.\r\n\\includegraphics{sum}\\weird\r\n";
    desk.write("p/statement/problem.en.tex", tex)
        .write("p/statement/problem.el.md", "Έως {{most}}. ![σχήμα](sum.png){{nextsample}}")
        .write("p/statement/problem.sv.pdf", "%PDF")
        .write("p/statement/sum.png", "picture")
        .write("p/attachments/sum.png", "another")
        .write("p/solution/solution.en.md", "Use `+`.")
        .write("p/data/sample/1.out", "three\n");
    assert!(import(&desk)["notes"].to_string().contains("weird"));
    assert_eq!(desk.read("n/statement.el.md"), "Έως 100. ![σχήμα](attachments/2/sum.png)\n");
    assert_eq!(desk.read("n/attachments/2/sum.png"), "picture");
    assert_eq!(desk.read("n/attachments/problem.sv.pdf"), "%PDF");
    assert_eq!(desk.read("n/editorial.en.md"), "Use `+`.\n");
    assert!(!desk.path("n/attachments/solution.en.md").exists());
    desk.agon(&["show", "n"]).exits(0).says("Add two numbers").says("10²").says("three");
    desk.agon(&["show", "n", "--lang", "el"]).exits(0).says("Άθροισμα");
}

#[test]
fn templates_are_no_programs_and_a_converted_solution_is_not_left_out() {
    let desk = package("validation: custom\n", &[("secret/1", 1, 2)]);
    desk.write("p/.timelimit", "1")
        .write("p/output_validators/v.c", "int main(void) { return 42; }")
        .write("p/output_validators/validate.ctd.template", "EOF")
        .write("p/problem_statement/problem.fr.tex", "Somme")
        .write("p/problem_statement/solution.fr.tex", "Ajouter");
    assert!(!import(&desk)["notes"].to_string().contains("solution.fr.tex"));
    assert_eq!(desk.read("n/editorial.md"), "Ajouter\n");
}

#[test]
fn whatever_could_change_a_verdict_is_refused() {
    for (file, content, cause) in [
        ("problem.yaml", "problem_format_version: 2031-01", "problem.yaml:1: “2031-01” is not"),
        ("problem.yaml", "type: tournament", "“tournament” is not"),
        ("problem.yaml", "validation: custom", "the package has none"),
        ("problem.yaml", "validator_flags: float_tolerance", "lacks its number"),
        ("problem.yaml", "type: scoring\ngrading: {objective: min}", "lowest score wins"),
        ("problem.yaml", "limits: {memory: lots}", "must be a number"),
        ("problem.yaml", "name: [", "not valid YAML"),
        (".timelimit", "soon", "“soon” is not a time"),
        ("domjudge-problem.ini", "special_compare=float", "DOMjudge server"),
        ("static_validator/a.py", "pass", "static validator"),
        ("data/testdata.yaml", "grader_flags: always_accept", "could accept a failing"),
        ("data/secret/2.in", "1 1\n", "no .ans file"),
        ("data/secret/2.ans", "2\n", "no NAME.in"),
        (
            "data/secret/1.in",
            &format!("version https://git-lfs.github.com/spec/v1\noid sha256:{:064}\n", 0),
            "git lfs pull",
        ),
    ] {
        let desk = package("", &[("secret/1", 1, 2)]);
        refused(desk.write(&format!("p/{file}"), content), cause);
    }
    let desk = package("", &[("sample/1", 1, 2)]);
    desk.agon(&["import", "p", "samples"]).exits(0).says("the samples alone decide");
    refused(desk.write("p/generators/generators.yaml", ""), "generate them first");
}
