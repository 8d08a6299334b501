//! The built-in languages, languages from the settings, and toolchains that are absent or broken.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use crate::common::{Desk, Ran, lacks, skips_slow_test};
use crate::sums::{add_test, report, submit};

/// Fills in the starter at its marked place, as a student would, and then spoils it.
fn check_starter(language: &str, needs: &[&str], addition: &str) {
    if lacks(needs) {
        return;
    }
    let desk = Desk::with_sum();
    fs::remove_file(desk.path("sum.c")).unwrap();
    add_test(&desk, "tests/2", -1_000_000_000_000_000_000, 1);
    let printed = desk.agon(&["start", "sum", "--language", language]).exits(0).stdout;
    let (file, flags) = (printed.trim(), ["--language", language]);
    let starter = desk.read(file);
    let untouched = report(&desk, file, &flags);
    assert_eq!([&untouched["verdict"], &untouched["language"]], ["WA", language], "{untouched}");

    let marked = starter.lines().find(|line| line.contains("Your solution goes here")).unwrap();
    desk.write(file, starter.replace(marked, addition));
    submit(&desk, file, &flags).exits(0).says("100/100");
    desk.write(file, starter.replace(marked, "    ) ("));
    assert_eq!(report(&desk, file, &flags)["verdict"], "CE");
}

#[test]
fn the_c_starter_solves_a_problem() {
    check_starter("c", &[], r#"printf("%lld\n", n + read_int());"#);
}

#[test]
fn the_cpp_starter_solves_a_problem() {
    if skips_slow_test() || lacks(&["g++"]) {
        return;
    }
    // One source only: a second would start building the precompiled header.
    let desk = Desk::with_sum();
    desk.agon(&["start", "sum", "--language", "cpp"]).exits(0);
    let addition = "long long m; cin >> m; cout << n + m; //";
    desk.write("sum.cpp", desk.read("sum.cpp").replace("// Your solution goes here", addition));
    submit(&desk, "sum.cpp", &[]).exits(0).says("100/100");
}

#[test]
fn the_rust_starter_solves_a_problem() {
    check_starter("rust", &[], r#"writeln!(out, "{}", _n + input.read::<i64>().unwrap())?;"#);
}

#[test]
fn the_python_starter_solves_a_problem() {
    check_starter("python", &["python3"], "    print(read_int() + read_int())");
}

#[test]
fn the_pypy_starter_solves_a_problem() {
    check_starter("pypy", &["pypy3"], "    print(read_int() + read_int())");
}

#[test]
fn the_java_starter_solves_a_problem() {
    if skips_slow_test() {
        return;
    }
    check_starter("java", &["javac", "java"], "out.println(readLong() + readLong());");
}

#[test]
fn the_javascript_starter_solves_a_problem() {
    check_starter("javascript", &["node"], "lines.push(readBigInt() + readBigInt());");
}

#[test]
fn a_java_class_may_have_any_name_and_package() {
    if lacks(&["javac", "java"]) {
        return;
    }
    let source = "package school.day1; // public class Main\n\
        class Reader {} public class Αθροισμα {\n\
        public static void main(String[] args) { System.out.println(3); } }";
    submit(Desk::with_sum().write("any.java", source), "any.java", &[]).exits(0);
}

#[test]
fn a_slower_language_has_a_stated_allowance_but_a_given_limit_is_exact() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = Desk::with_sum();
    desk.write("sum.py", "print(3)\n");
    submit(&desk, "sum.py", &[]).exits(0).says("×3 allowance");
    assert_eq!(report(&desk, "sum.py", &[])["limits"]["time_ms"], 3000.0);
    assert_eq!(report(&desk, "sum.py", &["--time-limit", "2s"])["limits"]["time_ms"], 2000.0);
}

#[test]
fn a_compiled_language_needs_only_an_entry_in_the_settings() {
    let desk = Desk::with_sum();
    let entry = r#"
        [languages.old-c]
        extensions = ["c89"]
        compile = "gcc -x c -std=c89 -o program {sources}"
        run = "{build}/program"
        starter = "int puts(const char *); int main(void) { puts(\"3\"); return 0; }"
    "#;
    desk.write("home/settings.toml", entry);
    desk.agon(&["start", "sum", "--language", "old-c"]).exits(0).says("sum.c89");
    let accepted = report(&desk, "sum.c89", &[]);
    assert_eq!([&accepted["verdict"], &accepted["language"]], ["AC", "old-c"]);
    assert_eq!(report(desk.write("bad.c89", ") ("), "bad.c89", &[])["verdict"], "CE");
}

#[test]
fn an_interpreted_language_needs_only_an_entry_in_the_settings() {
    let desk = Desk::with_sum();
    let entry = "[languages.shell]\nextensions = [\"sh\"]\nrun = \"sh {build}/{main}\"\n";
    desk.write("home/settings.toml", entry).write("sum.sh", "read a b; echo $((a + b))\n");
    submit(&desk, "sum.sh", &[]).exits(0).says("100/100");
}

#[test]
fn a_missing_compiler_is_named_with_its_package() {
    let desk = Desk::with_sum();
    let mut command = desk.command(&["submit", "sum", "sum.c"]);
    Ran::of(command.env("PATH", desk.path("nothing")), "").exits(2).says("apt install gcc");
}

#[test]
fn a_broken_toolchain_is_not_a_compile_error() {
    let desk = Desk::with_sum();
    let path = format!("{}:/usr/bin:/bin", desk.path("broken/bin").display());
    let submit_with = |compiler: &str| {
        desk.write("broken/bin/gcc", compiler);
        fs::set_permissions(desk.path("broken/bin/gcc"), Permissions::from_mode(0o755)).unwrap();
        Ran::of(desk.command(&["submit", "sum", "sum.c", "--json"]).env("PATH", &path), "")
    };
    let refusing = "#!/bin/sh\necho 'cannot execute cc1' >&2; exit 1\n";
    submit_with(refusing).exits(2).says("toolchain").says("cannot execute cc1");
    for compiler in ["#!/no/such/interpreter\n", "#!/bin/sh\n# Succeeds, and writes nothing.\n"] {
        let ran = submit_with(compiler);
        assert!([2, 3].contains(&ran.code) && ran.json()["error"].is_string(), "{ran:?}");
    }
}
