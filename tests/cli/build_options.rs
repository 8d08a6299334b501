//! Macros, language standards, and everything else that a build depends on.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use crate::common::{Desk, Ran, first_or_all, lacks, skips_slow_test};
use crate::sums::{configure, in_c, report, report_on, solution, submit};

/// C++20 took away reading into a pointer.
const BEFORE_20: &str =
    "#include <iostream>\nchar s[9];\nint main() { std::cin >> (s + 1); std::cout << 3; }\n";

/// A program that prints 3 under this standard alone.
fn under(year: u32) -> String {
    format!(
        "#include <cstdio>\nint main() {{ puts(__cplusplus / 100 == {year} ? \"3\" : \"0\"); }}\n"
    )
}

#[test]
fn a_problems_macros_reach_every_language() {
    if lacks(&["g++", "python3", "javac", "node"]) {
        return;
    }
    let desk = Desk::with_sum();
    configure(&desk, r#"macros = ["EVAL", "SUM=3"]"#);
    let java = r#"class A { public static void main(String[] a) {
        if (Boolean.getBoolean("EVAL")) System.out.println(System.getProperty("SUM")); } }"#;
    let sources = [
        ("a.c", &*in_c(r#"printf("%d\n", EVAL * ONLINE_JUDGE * SUM);"#)),
        ("a.cpp", &*in_c(r#"printf("%d\n", EVAL * ONLINE_JUDGE * SUM);"#)),
        ("a.rs", r#"#[cfg(all(EVAL, ONLINE_JUDGE))] fn main() { println!(env!("SUM")); }"#),
        ("a.py", "import os\nprint(int(os.environ['EVAL']) * int(os.environ['SUM']))"),
        ("a.js", "console.log(process.env.ONLINE_JUDGE * process.env.SUM);"),
        ("a.java", java),
    ];
    for (file, source) in first_or_all(2, sources) {
        submit(desk.write(file, source), file, &[]).exits(0);
    }
}

#[test]
fn online_judge_is_defined_unless_the_problem_says_not() {
    let desk = Desk::with_sum();
    let body = "\n#ifdef ONLINE_JUDGE\nputs(\"3\");\n#endif";
    assert_eq!(report_on(&desk, body, &[])["verdict"], "AC");
    // Also with a compiler's command from the settings.
    desk.write("home/settings.toml", "[languages.c]\ncompile = 'gcc -o program {sources}'\n");
    assert_eq!(report_on(&desk, body, &[])["verdict"], "AC");
    configure(&desk, "online_judge = false");
    assert_eq!(report_on(&desk, body, &[])["verdict"], "WA");
}

#[test]
fn a_submission_gets_the_first_standard_under_which_it_compiles() {
    if skips_slow_test() || lacks(&["g++"]) {
        return;
    }
    let desk = Desk::with_sum();
    let verdict =
        |source: &str| report(desk.write("a.cpp", source), "a.cpp", &[])["verdict"].clone();
    assert_eq!(verdict(BEFORE_20), "CE");
    configure(&desk, r#"standard = ["c++14", "c11"]"#);
    assert_eq!(verdict(&under(2014)), "AC");
    assert_eq!(
        report_on(&desk, "puts(__STDC_VERSION__ == 201112 ? \"3\" : \"0\");", &[])["verdict"],
        "AC"
    );
    configure(&desk, r#"standard = ["default", "C++17"]"#);
    assert_eq!([verdict(&under(2020)), verdict(BEFORE_20), verdict(") (")], ["AC", "AC", "CE"]);
}

#[test]
fn a_standard_that_the_compiler_lacks_is_not_a_compile_error() {
    let desk = Desk::with_sum();
    configure(&desk, r#"standard = "c23""#);
    desk.write("home/settings.toml", "[languages.c]\nstandards = { c23 = '-std=c77' }\n");
    submit(&desk, "sum.c", &[]).exits(2).says("toolchain").says("c77");
}

#[test]
fn one_program_may_have_a_standard_of_its_own() {
    if lacks(&["g++"]) {
        return;
    }
    let desk = Desk::with_sum();
    configure(&desk, "[standard_of]\n\"solutions/reference.cpp\" = \"c++11\"");
    desk.write("sum/solutions/reference.cpp", under(2011))
        .write("sum/solutions/new.cpp", under(2020));
    desk.agon(&["verify", "sum"]).exits(0);
}

#[test]
fn bad_options_name_their_line_and_the_fix() {
    let desk = Desk::with_sum();
    for (line, complaint) in [
        (r#"macros = ["-DEVAL"]"#, "NAME=VALUE"),
        (r#"macros = "A B""#, "NAME=VALUE"),
        (r#"standard = "c++18""#, "Did you mean"),
        ("standard = 17", "must be text"),
        (r#"standard_of = { "old.cpp" = "c++14" }"#, "no program “old.cpp”"),
        (r#"solution_file = "-o.py""#, "name of a source file"),
    ] {
        configure(&desk, line);
        submit(&desk, "sum.c", &[]).exits(2).says("problem.toml:4").says(complaint);
    }
}

#[test]
fn editing_a_file_that_the_settings_expose_builds_again() {
    let desk = Desk::with_sum();
    let library = desk.path("library").display().to_string();
    desk.write(
        "home/settings.toml",
        format!(
            "[languages.c]\nreadable = ['{library}']\n[languages.rust]\nreadable = ['{library}']\n"
        ),
    );
    desk.write("a.c", in_c(&format!("printf(\"%d\",\n#include \"{library}/deep/value\"\n);")));
    desk.write(
        "a.rs",
        format!("fn main() {{ print!(\"{{}}\", include!(\"{library}/deep/value\")); }}"),
    );
    for (value, verdict) in [("4", "WA"), ("3", "AC")] {
        desk.write("library/deep/value", value);
        for file in ["a.c", "a.rs"] {
            assert_eq!(report(&desk, file, &[])["verdict"], verdict, "{file}");
        }
    }

    // An answer that such a program wrote is written again too.
    fs::remove_file(desk.path("sum/tests/1.out")).unwrap();
    desk.write("sum/solutions/reference.c", desk.read("a.c"));
    assert_eq!(report(&desk, "sum.c", &[])["verdict"], "AC");
    desk.write("library/deep/value", "4");
    assert_eq!(report(&desk, "sum.c", &[])["verdict"], "WA");
}

#[test]
fn editing_a_header_of_the_compilers_own_builds_again() {
    let desk = Desk::with_sum();
    let prefix = desk.path("my tools").display().to_string();
    let compiler =
        format!("#!/bin/sh\nPATH=/usr/bin:/bin exec gcc -isystem '{prefix}/include' \"$@\"\n");
    desk.write("my tools/bin/gcc", compiler);
    fs::set_permissions(desk.path("my tools/bin/gcc"), Permissions::from_mode(0o755)).unwrap();
    desk.write("a.c", format!("#include <debug.h>\n{}", solution("printf(\"%d\", VALUE);")));
    for (value, code) in [(4, 1), (3, 0)] {
        desk.write("my tools/include/debug.h", format!("#define VALUE {value}\n"));
        let mut command = desk.command(&["submit", "sum", "a.c", "--no-diagnose"]);
        Ran::of(command.env("PATH", format!("{prefix}/bin:/usr/bin:/bin")), "").exits(code);
    }
}

#[test]
fn a_testlib_that_forgets_its_header_still_builds() {
    if lacks(&["g++"]) {
        return;
    }
    let desk = Desk::with_sum();
    desk.write("sum/testlib.h", "static_assert(__LINE__ == 1, \"\");\nconst uint64_t OK = 0;\n")
        .write("sum/checker.cpp", "#include \"testlib.h\"\nint main() { return OK; }\n");
    submit(&desk, "sum.c", &[]).exits(0);
}

#[test]
fn a_precompiled_header_is_not_used_after_its_source_is_edited() {
    if lacks(&["g++"]) {
        return;
    }
    let desk = Desk::with_sum();
    let library = desk.path("library").display().to_string();
    let settings = format!(
        "[languages.cpp]\nreadable = ['{library}']\nenv = {{ CPLUS_INCLUDE_PATH = '{library}' }}\n"
    );
    let header = |value| format!("#include <cstdio>\nconst int VALUE = {value};\n");
    desk.write("home/settings.toml", settings)
        .write("home/cache/header-wanted", "")
        .write("library/bits/stdc++.h", header(4))
        .write("a.cpp", "#include <bits/stdc++.h>\nint main() { printf(\"%d\", VALUE); }\n");
    desk.agon(&["precompile"]).exits(0);
    assert_eq!(report(&desk, "a.cpp", &[])["verdict"], "WA");
    desk.write("library/bits/stdc++.h", header(3));
    assert_eq!(report(&desk, "a.cpp", &[])["verdict"], "AC");
}
