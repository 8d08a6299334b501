//! ICPC packages: output validators, passes, scripts and included files.

use serde_json::json;

use crate::common::{SUM_IN_C, lacks};
use crate::icpc::{NEW, each, import, package, reading, refused, submit};

const HEADERS: &str = "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\n";

fn validator(body: &str) -> String {
    format!(
        "{HEADERS}int main(int n, char **v) {{ long a, b, x; char path[99];\n\
         fscanf(fopen(v[1], \"r\"), \"%ld %ld\", &a, &b);\n\
         #define FEEDBACK(name, mode) (sprintf(path, \"%s%s\", v[3], name), fopen(path, mode))\n{body} }}\n"
    )
}

#[test]
fn a_validator_folder_gets_the_flags_of_each_group() {
    let desk = package(
        "validation: custom\nvalidator_flags: 1",
        &[("secret/exact/1", 1, 1), ("secret/loose/1", 2, 2)],
    );
    let body = "return scanf(\"%ld\", &x) == 1 && near(x, a + b, atol(v[n - 1]) - 1) ? 42 : 43;";
    desk.write(
        "p/output_validators/v/check.c",
        "#include \"lib/near.h\"\n".to_owned() + &validator(body),
    )
    .write("p/output_validators/v/lib/near.h", "int near(long, long, long);")
    .write(
        "p/output_validators/v/near.c",
        "int near(long x, long y, long by) { return x >= y && x <= y + by; }",
    )
    .write("p/data/secret/loose/testdata.yaml", "output_validator_flags: 2");
    import(&desk);
    let report = submit(&desk, "a.c", &reading("printf(\"%ld\", a + b + 1);"));
    assert_eq!(each(&report["tests"], "verdict"), json!(["WA", "AC"]));

    std::fs::remove_dir_all(desk.path("n")).unwrap();
    refused(
        desk.write("p/output_validators/w.c", "int main(void) { return 43; }"),
        "several programs",
    );
}

#[test]
fn build_and_run_scripts_work_and_are_confined() {
    let desk = package(NEW, &[("secret/1", 1, 2)]);
    let outside = desk.write("secret.txt", "kept").path("secret.txt");
    let prying = format!("cat '{0}' && exit 1\r\necho spoiled > '{0}'\r\n", outside.display());
    desk.write(
        "p/output_validator/check.c",
        validator("return scanf(\"%ld\", &x) == 1 && x == a + b ? 42 : 43;"),
    )
    .write("p/output_validator/build", format!("#!/bin/sh\r\n{prying}cc -o check check.c\r\n"))
    .write(
        "p/output_validator/run",
        format!("#!/bin/sh\n{prying}\"$(dirname \"$0\")/check\" \"$@\"\n"),
    );
    import(&desk);
    assert_eq!(submit(&desk, "a.c", SUM_IN_C)["verdict"], "AC");
    assert_eq!(submit(&desk, "a.c", &reading("puts(\"4\");"))["verdict"], "WA");
    assert_eq!(desk.read("secret.txt"), "kept");
    desk.write("n/checker/build", "echo no compiler >&2; exit 1");
    desk.agon(&["submit", "n", "a.c"]).exits(3).says("no compiler");
}

#[test]
fn an_interactor_may_end_its_output_and_go_on() {
    let desk = package("validation: custom interactive", &[("secret/1", 1, 2)]);
    let body = "printf(\"%ld %ld\\n\", a, b); fclose(stdout); return scanf(\"%ld\", &x) == 1 && x == a + b ? 42 : 43;";
    desk.write("p/output_validators/talk.c", validator(body))
        .write("p/problem_statement/problem.tex", "\\problemname{Talk} Add.")
        .write("p/data/sample/1.interaction", "<1 2\n>3\n");
    assert_eq!(import(&desk)["title"], "Talk");
    desk.agon(&["show", "n"]).exits(0).says("<1 2 >3");
    let to_the_end = reading("while (getchar() != EOF); printf(\"%ld\\n\", a + b);");
    assert_eq!(submit(&desk, "a.c", &to_the_end)["verdict"], "AC");
    assert_eq!(submit(&desk, "a.c", &reading("abort();"))["verdict"], "RE");
}

#[test]
fn each_pass_gets_what_the_last_one_left() {
    // Each pass adds, and the sum comes back with 1 until it reaches 5. `count` must survive.
    let body = "if (scanf(\"%ld\", &x) != 1 || x != a + b) return 43;\n\
                FILE *count = FEEDBACK(\"count\", \"a\"); fputc('.', count);\n\
                if (x < 5) fprintf(FEEDBACK(\"nextpass.in\", \"w\"), \"%ld 1\\n\", x);\n\
                return x < 5 || ftell(count) == 3 ? 42 : 43;";
    for (kind, greeting) in [
        ("multi-pass", ""),
        ("[multi-pass, interactive]", "printf(\"%ld %ld\\n\", a, b); fflush(stdout);"),
    ] {
        let desk = package(
            &format!("{NEW}type: {kind}\nlimits: {{validation_passes: 3}}"),
            &[("secret/1", 1, 2)],
        );
        import(desk.write("p/output_validator/check.c", validator(&format!("{greeting}{body}"))));
        assert_eq!(submit(&desk, "a.c", SUM_IN_C)["verdict"], "AC", "{kind}");
        let report =
            submit(&desk, "a.c", &reading("if (a == 3) abort(); printf(\"%ld\\n\", a + b);"));
        assert_eq!(report["verdict"], "RE");
        assert!(report["tests"][0]["message"].as_str().unwrap().starts_with("in pass 2"));
        desk.write("a.c", reading("puts(\"3\");"))
            .agon(&["submit", "n", "a.c"])
            .exits(1)
            .says("in pass 2");
        desk.write(
            "n/problem.toml",
            desk.read("n/problem.toml").replace("max_passes = 3", "max_passes = 2"),
        );
        assert_eq!(submit(&desk, "a.c", SUM_IN_C)["verdict"], "JE");
    }
}

#[test]
fn a_submission_gets_included_files_and_its_test_s_arguments_and_files() {
    let desk = package(&format!("{NEW}constants: {{three: 3}}"), &[("secret/1", 1, 9)]);
    let driver = format!(
        "{HEADERS}long number(const char *);\nint main(int n, char **v) {{ if (fork()) return wait(0) < 0;\n\
         printf(\"%ld\\n\", number(\"table.txt\") + number(\"own/in.txt\") + atol(v[1]) + {{{{three}}}}); }}"
    );
    let number = format!(
        "{HEADERS}long number(const char *f) {{ long x; fscanf(fopen(f, \"r\"), \"%ld\", &x); return x; }}"
    );
    desk.write("p/include/c/driver.c", format!("#include <sys/wait.h>\n{driver}"))
        .write("p/include/c/table.txt", "1")
        .write("p/data/secret/1.files/own/in.txt", "2")
        .write("p/data/secret/1.yaml", "args: ['4']")
        .write("p/submissions/accepted/two/number.c", &number)
        .write("p/submissions/accepted/two/other.c", "int unused;");
    assert!(import(&desk)["notes"].to_string().contains("processes = true"));
    desk.agon(&["verify", "n"]).exits(0).says("1 solution");
    assert_eq!(submit(&desk, "a.c", &number)["verdict"], "AC");
}

#[test]
fn python_starts_in_an_included_driver_or_at_its_entry_point() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = package(NEW, &[("secret/1", 1, 2)]);
    desk.write("p/include/python3/__main__.py", "import solution\nprint(solution.add(1, 2))\n");
    import(&desk);
    assert_eq!(submit(&desk, "a.py", "def add(a, b):\n    return a + b\n")["verdict"], "AC");

    let desk = package(NEW, &[("secret/1", 1, 2)]);
    desk.write("p/.timelimit", "3")
        .write("p/submissions/submissions.yaml", "accepted/two: {entrypoint: start.py}")
        .write("p/submissions/accepted/two/main.py", "SUM = 3\n")
        .write("p/submissions/accepted/two/start.py", "import main\nprint(main.SUM)\n")
        .write("p/submissions/accepted/old.py", "#!/usr/bin/env python2\nprint 3\n");
    assert_eq!(import(&desk)["solutions_left_out"], json!(["accepted/old.py"]));
    desk.agon(&["verify", "n"]).exits(0).says("1 solution");
}

#[test]
fn mistakes_in_the_keys_that_imports_use_are_explained() {
    let desk = crate::common::Desk::with_sum();
    let subtask = "[[subtask]]\nname = 'a'\npoints = 100\ntests = '*'\n";
    for (keys, cause) in [
        ("max_passes = 2".to_owned(), "needs a checker or an interactor"),
        ("max_passes = 0.5".to_owned(), "whole number from 1"),
        ("compare = 'icpc lenient'".to_owned(), "“lenient” is not a flag"),
        ("[[override]]\ntests = '2*'".to_owned(), "no test's name matches"),
        ("[[override]]\ntests = '1'\nchecker_args = 'x'".to_owned(), "cannot be used together"),
        (format!("{subtask}formula.steps = 'median'"), "median"),
        (format!("{subtask}formula.steps = 'min'\nscoring = 'sum'"), "cannot be used together"),
    ] {
        desk.write("sum/problem.toml", format!("{}{keys}", crate::common::MANIFEST));
        desk.agon(&["show", "sum"]).exits(2).says("problem.toml:").says(cause);
    }
}
