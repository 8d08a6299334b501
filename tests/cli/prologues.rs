//! A precompiled prologue changes neither the program nor the compiler's messages.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use serde_json::Value;

use crate::common::{Desk, Ran, lacks, skips_slow_test};

const LIBRARY: &str = "#include <bits/stdc++.h>\n";
const BODY: &str = r#"
#ifdef __FAST_MATH__
const char* fast = "fast";
#else
const char* fast = "exact";
#endif
signed main() {
    std::vector<double> v(sizeof(int));
    for (auto& x : v) std::cin >> x;
    std::sort(v.begin(), v.end());
    printf("%s %s:%d %zu %zu %f", fast, __FILE__, __LINE__, sizeof v, v.size(),
           std::accumulate(v.begin(), v.end(), 0.0) / 3);
}
"#;

/// The files of this name in the cache's builds, the oldest first.
fn built(desk: &Desk, name: &str) -> Vec<PathBuf> {
    let builds = fs::read_dir(desk.path("home/cache/v1/builds")).into_iter().flatten();
    let files = builds.map(|build| build.unwrap().path().join(name));
    let mut files: Vec<_> = files.filter(|file| file.exists()).collect();
    files.sort_by_key(|file| file.metadata().unwrap().modified().unwrap());
    files
}

fn headers(desk: &Desk) -> usize {
    built(desk, "agon_prologue.h.gch").len()
}

/// Each `edit` makes a source that differs, but only in a comment.
fn run(desk: &Desk, text: &str, edit: u32, flags: &[&str]) -> Value {
    desk.write("a.cpp", format!("{text}// {edit}\n"));
    desk.agon(&[&["run", "a.cpp", "--json"], flags].concat()).json()
}

/// Runs two sources, which starts the builder, and waits for it. Gives the first report.
fn precompile(desk: &Desk, text: &str, flags: &[&str], is_done: impl Fn() -> bool) -> Value {
    let before = headers(desk);
    let ordinary = run(desk, text, 1, flags);
    assert_eq!(headers(desk), before);
    run(desk, text, 2, flags);
    let is_built = (0..6000).any(|_| {
        std::thread::sleep(Duration::from_millis(20));
        is_done()
    });
    assert!(is_built, "{text}");
    File::open(desk.path("home/cache/header-wanted")).unwrap().lock().unwrap();
    ordinary
}

/// A desk whose `bits/stdc++.h` is tiny, and so quick to precompile.
fn desk_with_small_library() -> Desk {
    let desk = Desk::new();
    let folder = desk.path("library");
    let folder = folder.display();
    let settings = format!(
        "[languages.cpp]\nreadable = ['{folder}']\nenv = {{ CPLUS_INCLUDE_PATH = '{folder}' }}\n"
    );
    let library = "extern \"C\" int printf(const char*, ...);\nconst int SEEN = SIZE;\n";
    desk.write("home/settings.toml", settings).write("library/bits/stdc++.h", library);
    desk
}

fn was_split(program: &PathBuf) -> bool {
    fs::read(program).unwrap().windows(10).any(|part| part == b"agon_rest_")
}

#[test]
fn a_prologue_is_precompiled_from_its_second_source_and_keeps_lines_and_messages() {
    if lacks(&["g++"]) {
        return;
    }
    let desk = desk_with_small_library();
    let top = "// A\n#pragma GCC optimize(\"O3\")\n#ifdef BIG\n#define SIZE 9\n#else\n\
               #define SIZE 4\n#endif\n  #define TWICE(x) (x + x)\n";
    let text = format!("{top}{LIBRARY}int main() {{ printf(\"%d %d\", SEEN, __LINE__); }}\n");
    let wrong = text.replace("SEEN", "TWICE(\"a\")");
    let errors = precompile(&desk, &wrong, &[], || headers(&desk) == 1)["compile_log"].clone();
    assert!(errors.as_str().unwrap().contains("a.cpp:8:"), "{errors}");

    assert_eq!(run(&desk, &text, 3, &[])["stdout"], "4 10");
    assert!(built(&desk, "program").iter().any(was_split));
    assert_eq!(run(&desk, &wrong, 3, &[])["compile_log"], errors);
    assert_eq!(run(&desk, &text, 3, &["-DBIG"])["stdout"], "9 10");
}

#[test]
fn only_six_are_kept() {
    if skips_slow_test() || lacks(&["g++"]) {
        return;
    }
    let desk = desk_with_small_library();
    for size in 1..=8 {
        let line = format!("#define SIZE {size}\n");
        let is_there = || {
            let texts = built(&desk, "agon_prologue.h").into_iter().flat_map(fs::read_to_string);
            texts.into_iter().any(|text| text.contains(&line))
        };
        precompile(&desk, &format!("{line}{LIBRARY}int main() {{}}\n"), &[], is_there);
        assert_eq!(headers(&desk), size.min(6));
    }
}

#[test]
fn the_machine_code_is_that_of_an_ordinary_build() {
    if skips_slow_test() || lacks(&["g++", "objcopy"]) {
        return;
    }
    let target = if cfg!(target_arch = "x86_64") { "#pragma GCC target(\"popcnt\")\n" } else { "" };
    // From GCC 13 on, a target above this header is an error.
    let fast = format!(
        "#include <bits/allocator.h>\n#pragma GCC optimize(\"Ofast,unroll-loops\")\n{target}"
    );
    let cases = [
        (format!("{fast}{LIBRARY}#define int long long\n"), &[][..]),
        (
            format!("#ifndef LOCAL\n{fast}#else\n#define _GLIBCXX_DEBUG\n#endif\n{LIBRARY}"),
            &["-DLOCAL"],
        ),
        (format!("{fast}#include \"template.h\"\n#include \"template.h\"\n"), &["--std", "c++17"]),
    ];
    for (top, flags) in cases {
        let desk = Desk::new();
        desk.write(
            "template.h",
            format!("#pragma once\n{LIBRARY}int twice(int x) {{ return 2 * x; }}"),
        );
        let text = top + BODY;
        let ordinary = precompile(&desk, &text, flags, || headers(&desk) == 1);
        let latest_program = || built(&desk, "program").pop().unwrap();
        let ordinary_program = latest_program();
        let split = run(&desk, &text, 3, flags);
        for field in ["stdout", "compile_log", "verdict"] {
            assert_eq!(split[field], ordinary[field], "{text}");
        }
        let [ordinary, split] = [&ordinary_program, &latest_program()];
        assert!(!was_split(ordinary) && was_split(split), "{text}");
        let code = |program: &PathBuf| {
            let mut objcopy = Command::new("objcopy");
            objcopy.args(["-O", "binary", "-j", ".text", "-j", ".rodata"]).arg(program);
            Ran::of(objcopy.arg(desk.path("code")), "").exits(0);
            fs::read(desk.path("code")).unwrap()
        };
        assert!(code(ordinary) == code(split), "{text}");
    }
}
