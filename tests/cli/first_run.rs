//! What a newcomer meets first: `agon` alone, a machine that lacks something, and the manual pages.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use crate::common::{Desk, Ran, lacks, repository};

fn with_no_programs(desk: &Desk, args: &[&str]) -> Ran {
    Ran::of(desk.command(args).env("PATH", desk.path("nothing")), "")
}

#[test]
fn agon_alone_gives_the_next_step_and_keeps_its_exit_code() {
    if lacks(&["g++"]) {
        return;
    }
    let desk = Desk::new();
    let first = desk.agon(&[]).exits(2).says("agon serve --open");
    assert!(first.stdout.is_empty() && first.stderr.ends_with("Next: agon lesson positions\n"));
    desk.agon(&["--lang", "el"]).exits(2).says("Επόμενο βήμα: agon lesson positions");
    desk.agon(&["lesson", "positions"]).exits(0);
    let later = desk.agon(&[]).says("Next: agon");
    assert!(!later.stderr.contains("positions"), "{later:?}");
    assert!(desk.agon(&["--json"]).exits(2).json()["error"].is_string());
}

#[test]
fn with_no_compiler_the_first_run_says_what_to_install() {
    let desk = Desk::with_sum();
    let welcome = with_no_programs(&desk, &[]).exits(2);
    welcome.says("sudo apt install g++").says("sudo apt install python3");
    with_no_programs(&desk, &["submit", "sum", "sum.c"]).exits(2).says("sudo apt install gcc");
    with_no_programs(&desk, &["new", "mine"]).exits(0).says("rustc").says("--language cpp");
}

#[test]
fn precompiling_needs_no_earlier_run() {
    let desk = Desk::new();
    desk.write("home/settings.toml", "[languages.cpp]\nprecompile = ''\nprecompile_debug = ''\n");
    desk.agon(&["precompile"]).exits(0);
}

#[test]
fn serve_opens_its_page_or_says_that_it_could_not() {
    let desk = Desk::new();
    let serve = |path| {
        let mut command = desk.command(&["serve", "--port", "0", "--open"]);
        command.env("PATH", desk.path(path)).stdout(Stdio::piped()).stderr(Stdio::piped());
        command.spawn().unwrap()
    };
    // Opening a FIFO to read waits for the launcher to write to it.
    rustix::fs::mkfifoat(rustix::fs::CWD, desk.path("opened"), 0o600.into()).unwrap();
    desk.write("desktop/xdg-open", "#!/bin/sh\necho \"$1\" >opened\n");
    fs::set_permissions(desk.path("desktop/xdg-open"), fs::Permissions::from_mode(0o755)).unwrap();

    let mut server = serve("desktop");
    let printed = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let opened = desk.read("opened");
    server.kill().and_then(|()| server.wait()).unwrap();
    assert_eq!(opened.trim_end(), printed);

    let mut server = serve("nothing");
    let mut notes = BufReader::new(server.stderr.take().unwrap()).lines().map(Result::unwrap);
    let has_warned = notes.any(|note| note.contains("no browser could be opened"));
    server.kill().and_then(|()| server.wait()).unwrap();
    assert!(has_warned);
}

#[test]
fn every_command_has_a_manual_page_in_each_language() {
    let desk = Desk::new();
    for (language, heading, words) in [
        ("en", ".SH \"GLOBAL OPTIONS\"", "Judge a solution on every test"),
        ("el", ".SH \"ΓΕΝΙΚΕΣ ΕΠΙΛΟΓΕΣ\"", ".SH ΟΝΟΜΑ"),
    ] {
        desk.agon(&["manual", language, "--lang", language]).exits(0);
        let page = desk.read(&format!("{language}/agon-submit.1"));
        assert!(page.contains(heading) && page.contains(words), "{page}");
        let listed = desk.read(&format!("{language}/agon.1")).replace("\\-", "-");
        let listed: Vec<_> = listed.lines().filter_map(|line| line.strip_suffix("(1)")).collect();
        assert!(listed.len() > 20, "{listed:?}");
        for name in listed {
            assert!(desk.path(&format!("{language}/{name}.1")).is_file(), "{name}");
        }
    }
}

/// A package prebuilds Rust, and its user may have no other language than the one they write.
#[test]
fn every_known_mistake_of_a_bundled_problem_is_in_rust() {
    let mut mistakes = 0;
    for problem in fs::read_dir(repository("problems")).unwrap() {
        let path = problem.unwrap().path().join("solutions/expected.toml");
        let declared = format!("\n{}", fs::read_to_string(&path).unwrap_or_default());
        for table in declared.split("\n[\"").filter(|table| table.contains("\nmistake")) {
            let (name, _) = table.split_once('"').unwrap();
            // That one lies in C++'s own library, so whoever can make it has g++.
            assert!(name.ends_with(".rs") || name == "hash_set.cpp", "{}: {name}", path.display());
            mistakes += 1;
        }
    }
    assert!(mistakes > 100, "only {mistakes} were found");
}
