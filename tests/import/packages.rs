//! What holds for every format: zips, contests, links, limits, and that a failure leaves nothing.

use std::fs;
use std::io::{Cursor, Write};
use std::os::unix::fs::symlink;

use serde_json::json;
use zip::write::SimpleFileOptions;

use crate::common::{Desk, SUM_IN_C};
use crate::icpc::{each, import, package, refused, submit};

const SUM: [(&str, &[u8]); 3] = [
    ("problem.yaml", b"\xef\xbb\xbfname: Sum\r\nlimits: {time_limit: 1}\r\n"),
    ("data/secret/1.in", b"1 2\r\n"),
    ("data/secret/1.ans", b"3\r\n"),
];

/// A content that starts with `->` is a link.
fn zip(prefix: &str, entries: &[(&str, &[u8])]) -> Vec<u8> {
    let (mut zip, options) =
        (zip::ZipWriter::new(Cursor::new(Vec::new())), SimpleFileOptions::default());
    for (name, content) in entries {
        let name = format!("{prefix}{name}");
        match content.strip_prefix(b"->") {
            Some(target) => {
                zip.add_symlink(name, str::from_utf8(target).unwrap(), options).unwrap()
            }
            None => {
                zip.start_file(name, options).map(|()| zip.write_all(content)).unwrap().unwrap()
            }
        }
    }
    zip.finish().unwrap().into_inner()
}

fn names(desk: &Desk, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(desk.path(folder)).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_zip_from_windows_with_a_folder_and_links_is_read() {
    let desk = Desk::new();
    let links: [(&str, &[u8]); 2] =
        [("data/secret/Τεστ 2*.in", b"->1.in"), ("data/secret/Τεστ 2*.ans", b"->../secret/1.ans")];
    desk.write("p", zip("Άθροισμα 1\\", &[&SUM[..], &links].concat()));
    assert_eq!(import(&desk)["title"], "Sum");
    let report = submit(&desk, "a.c", SUM_IN_C);
    assert_eq!(
        (each(&report["tests"], "name"), &report["verdict"]),
        (json!(["1", "Τεστ_2_"]), &json!("AC"))
    );
}

#[test]
fn a_contest_gives_one_problem_each_or_none() {
    let desk = Desk::new();
    let (inner, broken) = (zip("", &SUM), zip("", &SUM[..2]));
    let folder = SUM.map(|(name, content)| (format!("day 2/a/{name}"), content));
    let mut entries: Vec<_> =
        folder.iter().map(|(name, content)| (name.as_str(), *content)).collect();
    entries.extend([
        ("day 1/a.zip", &inner[..]),
        ("day 1/b.kpp", &broken),
        ("__MACOSX/._a.zip", b"junk"),
    ]);
    desk.write("contest.zip", zip("", &entries));
    desk.agon(&["import", "contest.zip", "new/deep"])
        .exits(2)
        .says("b.kpp/data/secret/1.in")
        .says("Nothing was written");
    assert_eq!(names(&desk, ""), ["contest.zip", "home"]);

    desk.write("all/mine/problem.toml", "");
    let report =
        desk.agon(&["import", "contest.zip", "all", "--keep-going", "--json"]).exits(2).json();
    assert_eq!(each(&report["problems"], "path"), json!(["all/a", "all/a-2"]));
    assert_eq!(report["errors"].as_array().unwrap().len(), 1);
    desk.agon(&["import", "contest.zip", "all", "--keep-going"]).exits(2).says("never overwrites");
    assert_eq!(names(&desk, "all"), ["a", "a-2", "mine"]);
}

#[test]
fn only_a_new_or_an_empty_folder_takes_one_problem() {
    let desk = package("", &[("secret/1", 1, 2)]);
    desk.write("taken/notes.txt", "mine")
        .agon(&["import", "p", "taken"])
        .exits(2)
        .says("never overwrites");
    desk.agon(&["import", "p", "taken/notes.txt"]).exits(2).says("never overwrites");
    desk.agon(&["import", "p", "taken/notes.txt/x"]).exits(2).says("cannot be written");
    assert_eq!(names(&desk, "taken"), ["notes.txt"]);
    fs::create_dir(desk.path("empty")).unwrap();
    let args = ["import", "p", "empty/", "--time-limit", "3s", "--memory-limit", "64MiB"];
    desk.agon(&args).exits(0).says("3 s · 64 MiB").says("agon verify empty");
    assert_eq!(names(&desk, "empty"), ["problem.toml", "tests"]);
    desk.agon(&["import", "empty", "n"]).exits(2).says("an Agon problem already");
    desk.agon(&["import", "taken", "n"]).exits(2).says("no problem was found");
    desk.agon(&["import", "taken/notes.txt", "n"])
        .exits(2)
        .says("neither a folder nor a readable zip");
    desk.agon(&["import", "absent", "n", "--lang", "el"]).exits(2).says("δεν υπάρχει");
}

#[test]
fn no_link_leads_outside_or_round_for_ever() {
    for (link, target, cause) in [
        ("secret/2.in", "../../../private.txt", "leads outside"),
        ("secret/2.in", "ABSOLUTE", "leads outside"),
        ("secret/2.in", "2.in", "leads nowhere"),
        ("secret/again", ".", "nested more than"),
        ("sample", "../..", "leads outside"),
        ("secret/group", "../gone", "leads nowhere"),
    ] {
        let desk = package("", &[("secret/1", 1, 2), ("secret/2", 1, 2)]);
        let private = desk.write("private.txt", "1 1\n").path("private.txt");
        let path = desk.path(&format!("p/data/{link}"));
        let _ = fs::remove_file(&path);
        symlink(target.replace("ABSOLUTE", private.to_str().unwrap()), path).unwrap();
        refused(&desk, cause);
        assert_eq!(names(&desk, ""), ["home", "p", "private.txt"]);
    }
    let desk = package("", &[("secret/1", 1, 2)]);
    symlink("/nowhere", desk.path("p/stray")).unwrap();
    symlink(desk.path("p/data/secret").canonicalize().unwrap(), desk.path("p/data/sample"))
        .unwrap();
    assert_eq!(import(&desk)["tests"], 2);
}

#[test]
fn a_hostile_zip_is_refused() {
    let deep = "a/".repeat(40) + "b";
    for (name, content, cause) in [
        ("../escaped.txt", &b"x"[..], "leads outside"),
        ("data\\..\\..\\escaped.txt", b"x", "leads outside"),
        ("data/secret/2.in", b"->../../../private.txt", "no .ans"),
        ("data/sample", b"->../..", "leads outside"),
        ("data\\secret\\1.in", b"9 9", "twice"),
        ("problem.yaml/inner", b"x", "twice"),
        (&deep, b"x", "nested more than 32"),
    ] {
        let desk = Desk::new();
        refused(desk.write("p", zip("", &[&SUM[..], &[(name, content)]].concat())), cause);
        assert_eq!(names(&desk, ""), ["home", "p"]);
    }
    let mut twice = zip("", &[&SUM[..], &[("data/secret/7.in", b"9 9")]].concat());
    while let Some(at) = twice.windows(4).position(|name| name == b"7.in") {
        twice[at] = b'1';
    }
    refused(Desk::new().write("p", twice), "two files under one name");
    // An entry that inflates to more than its header says.
    let mut bomb = zip("", &[SUM[0], SUM[2], ("data/secret/1.in", &vec![b'1'; 0x0012_3456])]);
    while let Some(at) = bomb.windows(4).position(|size| size == 0x0012_3456u32.to_le_bytes()) {
        bomb[at..at + 4].copy_from_slice(&9u32.to_le_bytes());
    }
    refused(Desk::new().write("p", bomb), "data/secret/1.in: cannot be read");
}

#[test]
fn sizes_past_the_limits_are_refused_unread() {
    for (size, cause) in
        [(3 << 30, "larger than the limit of 2 GiB"), (17 << 30, "more than 16 GiB")]
    {
        let desk = package("", &[("secret/1", 1, 2)]);
        fs::File::create(desk.path("p/data/secret/1.in")).unwrap().set_len(size).unwrap();
        refused(&desk, cause);
    }
    let level = |n: usize| format!("a{n}: &a{n} [{}]\n", format!("*a{},", n - 1).repeat(9));
    refused(
        &package(
            &format!("a0: &a0 x\n{}", (1..30).map(level).collect::<String>()),
            &[("secret/1", 1, 2)],
        ),
        "aliases",
    );
}

#[test]
fn a_package_s_words_stay_text() {
    let yaml = "name: \"a\\e[31m\\\"\\nstrict = 1\"\nauthor: \"x\\nbinary = 2\"\nvalidation: custom\nvalidator_flags: it's \"#1\"";
    let desk = package(yaml, &[("secret/1", 1, 2)]);
    let checker = "#include <string.h>\nint main(int n, char **v) { return strcmp(v[4], \"it's\") || strcmp(v[5], \"\\\"#1\\\"\") ? 43 : 42; }";
    let ran =
        desk.write("p/output_validators/$(x) y.c", checker).agon(&["import", "p", "n"]).exits(0);
    assert!(!ran.stdout.contains('\x1b'));
    assert_eq!(submit(&desk, "a.c", SUM_IN_C)["verdict"], "AC");
}
