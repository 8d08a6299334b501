//! Compilers and runtimes, as they are installed and set up on people's machines.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::common::{Desk, Ran, lacks, skip, skips_slow_test};
use crate::sums::{in_c, report, submit};

fn write_script(desk: &Desk, name: &str, body: &str) {
    desk.write(name, format!("#!/bin/sh\n{body}\n"));
    fs::set_permissions(desk.path(name), Permissions::from_mode(0o755)).unwrap();
}

/// Submits with this folder of the desk first on `PATH`.
fn submit_with(desk: &Desk, folder: &str, file: &str, flags: &[&str]) -> Ran {
    let path = format!("{}:{}", desk.path(folder).display(), std::env::var("PATH").unwrap());
    let mut command = desk.command(&[&["submit", "sum", file, "--no-diagnose"], flags].concat());
    Ran::of(command.env("PATH", path), "")
}

fn output_of(desk: &Desk, program: &str, args: &[&str]) -> String {
    Ran::of(Command::new(program).args(args).current_dir(desk.path("")), "").exits(0).stdout
}

#[test]
fn a_script_sees_what_it_would_under_python_itself() {
    let script = "import builtins, os, sys, traceback\n\
        print(sorted(globals()), type(__builtins__), type(__loader__), __spec__, __package__)\n\
        print(sorted(dir(builtins)), len(traceback.extract_stack()), sys.argv[1:])\n\
        print(os.path.samefile(sys.path[0], os.path.dirname(__file__)), sys.flags.no_site)\n\
        print([os.path.realpath(one) for one in sys.path[1:] if os.path.isdir(one)])\n";
    for (language, program) in [("python", "python3"), ("pypy", "pypy3")] {
        if lacks(&[program]) {
            continue;
        }
        let desk = Desk::new();
        desk.write("a.py", script);
        let ours = desk.agon(&["run", "a.py", "--language", language]).exits(0).stdout;
        assert_eq!(ours, output_of(&desk, program, &["-E", "a.py"]));
    }
}

#[test]
fn an_active_virtual_environment_gives_its_packages_and_nothing_beside_them() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = Desk::with_sum();
    output_of(&desk, "python3", &["-m", "venv", "--without-pip", "my env"]);
    let ask = "import site; print(site.getsitepackages()[0])";
    let packages =
        output_of(&desk, desk.path("my env/bin/python3").to_str().unwrap(), &["-c", ask]);
    desk.write(&format!("{}/adding.py", packages.trim()), "SUM = 3\n").write("my env/diary", "");
    let diary = desk.path("my env/diary");
    let source =
        format!("import adding\ntry:\n open({diary:?})\nexcept OSError:\n print(adding.SUM)\n");
    desk.write("a.py", source);
    for level in ["auto", "landlock"] {
        submit_with(&desk, "my env/bin", "a.py", &["--sandbox", level]).exits(0);
    }
    submit(&desk, "a.py", &[]).exits(1).says("No module named");
}

#[test]
fn packages_installed_for_the_user_alone_are_found() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = Desk::with_sum();
    let mut python = Command::new("python3");
    python.args(["-m", "site", "--user-site"]).env("PYTHONUSERBASE", desk.path("user"));
    let packages = Ran::of(&mut python, "");
    if packages.code != 0 {
        return skip("this Python has no folder for the user's packages");
    }
    desk.write(&format!("{}/adding.py", packages.stdout.trim()), "SUM = 3\n");
    desk.write("a.py", "import adding\nprint(adding.SUM)\n");
    let mut command = desk.command(&["submit", "sum", "a.py"]);
    Ran::of(command.env("PYTHONUSERBASE", desk.path("user")), "").exits(0);
}

#[test]
fn settings_that_start_python_through_agons_script_still_work() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = Desk::with_sum();
    let entry = "[languages.snake]\nextensions = ['py']\nkeep = ['*.py']\n\
        locate = { python3 = \"python3 -c 'import sys; print(sys.executable)'\" }\n\
        run = 'python3 -E -S -B {build}/agon_python.py {main}'\n";
    let source =
        "def f(n): return n and f(n - 1)\nif __name__ == '__main__': print(f(5000) + 3); exit()\n";
    desk.write("home/settings.toml", entry).write("a.py", source);
    submit(&desk, "a.py", &["--language", "snake"]).exits(0);
}

#[test]
fn a_comment_in_a_windows_code_page_stops_no_compiler() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = Desk::with_sum();
    desk.write("a.py", b"# \xe1\xe8\xf1\xef\xe9\xf3\xec\xe1\nprint(3)\n")
        .write("b.py", b"# coding: cp1253\nprint(ord('\xe1') - 942)\n")
        .write("a.rs", b"// \xe1\xe8\xf1\nfn main() { println!(\"3\"); }\n");
    for file in ["a.py", "b.py", "a.rs"] {
        submit(&desk, file, &[]).exits(0);
    }
}

#[test]
fn a_version_managers_java_is_asked_for_the_real_one() {
    if skips_slow_test() || lacks(&["javac", "java"]) {
        return;
    }
    let desk = Desk::with_sum();
    // As with jenv, the shims need files that lie outside their own folder.
    let path = std::env::var("PATH").unwrap();
    write_script(&desk, "manager/exec", &format!("PATH='{path}' exec \"$@\""));
    for tool in ["java", "javac"] {
        let body = format!("exec '{}' {tool} \"$@\"", desk.path("manager/exec").display());
        write_script(&desk, &format!("jenv/shims/{tool}"), &body);
    }
    let main =
        |sum| format!("{{ public static void main(String[] a) {{ System.out.println({sum}); }} }}");
    desk.write("Adder.java", format!("class Gen {}\nclass Adder {}\n", main(0), main(3)));
    submit_with(&desk, "jenv/shims", "Adder.java", &[]).exits(0);
}

#[test]
fn a_package_json_above_the_cache_changes_nothing() {
    if lacks(&["node"]) {
        return;
    }
    let desk = Desk::with_sum();
    desk.write("package.json", r#"{ "type": "module" }"#).write("tmp/keep", "");
    desk.write("a.js", "require('fs').writeSync(1, '3');\n");
    for level in ["auto", "landlock", "none"] {
        let mut command = desk.command(&["submit", "sum", "a.js", "--sandbox", level]);
        Ran::of(command.env("TMPDIR", desk.path("tmp")), "").exits(0);
    }
}

#[test]
fn a_runtime_that_cannot_start_is_not_a_runtime_error() {
    let desk = Desk::with_sum();
    let entry = "[languages.shell]\nextensions = ['sh']\nhello = 'echo hello'\n";
    desk.write("a.sh", "exit 1\n")
        .write("home/settings.toml", format!("{entry}run = 'sh {{build}}/{{main}}'"));
    assert_eq!(report(&desk, "a.sh", &[])["verdict"], "RE");
    desk.write("home/settings.toml", format!("{entry}run = 'sh -o nonsense {{build}}/{{main}}'"));
    submit(&desk, "a.sh", &[]).exits(2).says("toolchain");
    desk.agon(&["run", "a.sh"]).exits(2).says("toolchain");
}

#[test]
fn a_machine_too_slow_to_compile_gives_no_compile_error() {
    if skips_slow_test() {
        return;
    }
    let desk = Desk::with_sum();
    // The kernel ends each inner loop. Only a greeting is then done.
    let spin = "grep -q hello $1 && ulimit -t 4; until (while :; do :; done); grep -q hello $1; do :; done";
    let entry = format!(
        "[languages.slow]\nname = 'Slow'\nextensions = ['slow']\nhello = 'echo hello'\n\
         compile = \"sh -c '{spin}' sh {{source}}\"\nrun = 'sh {{build}}/{{main}}'\nkeep = ['*.slow']"
    );
    desk.write("home/settings.toml", entry).write("a.slow", "echo 3");
    submit(&desk, "a.slow", &[]).exits(3).says("even a greeting takes");
}

#[test]
fn a_compiler_whose_static_programs_crash_links_dynamically() {
    let desk = Desk::with_sum();
    let spoil = r#"case "$*" in *-static*) set -- "$@" -Wl,-e,abort ;; esac"#;
    write_script(&desk, "conda/bin/gcc", &format!("{spoil}\nPATH=/usr/bin:/bin exec gcc \"$@\""));
    submit_with(&desk, "conda/bin", "sum.c", &[]).exits(0);
}

#[test]
fn old_c_compiles_where_its_habits_are_errors_by_default() {
    let desk = Desk::with_sum();
    let strict = "-Werror=implicit-int -Werror=implicit-function-declaration";
    write_script(&desk, "new/bin/gcc", &format!("PATH=/usr/bin:/bin exec gcc {strict} \"$@\""));
    desk.write("a.c", "main() { puts(\"3\"); }\n");
    submit_with(&desk, "new/bin", "a.c", &[]).exits(0);
}

#[test]
fn run_gives_a_file_as_a_stored_test_and_a_pipe_as_it_is() {
    let desk = Desk::new();
    let body = r#"printf("%ld", (long)lseek(0, 0, SEEK_END)); lseek(0, 0, SEEK_SET);
        for (int c; (c = getchar()) != EOF;) printf(" %d", c);"#;
    desk.write("a.c", in_c(body)).write("1.in", "\u{feff}1\r\n");
    let from_file =
        desk.command(&["run", "a.c"]).stdin(File::open(desk.path("1.in")).unwrap()).output();
    assert_eq!(from_file.unwrap().stdout, b"2 49 10");
    assert_eq!(Ran::of(&mut desk.command(&["run", "a.c"]), "1\r\n").stdout, "-1 49 13 10");
}
