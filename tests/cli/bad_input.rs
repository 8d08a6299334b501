//! A mistake in the call or the files exits 2, and names the file, the cause and the fix.

use std::fs::{self, File};

use crate::common::{Desk, MANIFEST, Ran, SUM_IN_C};
use crate::sums::{add_test, configure, in_c, report, submit};

#[track_caller]
fn refusal(desk: &Desk) -> Ran {
    submit(desk, "sum.c", &[]).exits(2)
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn a_mistyped_call_is_put_right() {
    let desk = Desk::with_sum();
    desk.agon(&["show", "nmi"]).exits(2).says("Did you mean “nim”?");
    desk.agon(&["submit", "sum.c", "sum"]).exits(2).says("the problem comes first");
    desk.agon(&["show", "sum/tests"]).exits(2).says("no problem.toml");
    submit(&desk, "sum.c", &["--language", "pyton"]).exits(2).says("Did you mean “python”?");
    submit(&desk, "sum.c", &["--time-limit", "1"]).exits(2).says("a number and a unit");
    submit(&desk, "sum.c", &["--memory-limit", "256"]).exits(2).says("a number and a unit");
    submit(&desk, "sum.c", &["-j", "0"]).exits(2).says("--jobs");
    desk.agon(&["test", "sum", "sum.c"]).exits(2).says("no samples");
}

#[test]
fn with_json_an_error_is_a_document_too() {
    let document = Desk::new().agon(&["submit", "nmi", "a.c", "--json"]).exits(2).json();
    assert!(document["error"].as_str().unwrap().contains("nim"));
}

#[test]
fn what_is_not_a_source_file_is_refused() {
    let desk = Desk::with_sum();
    desk.write("empty.c", " \n").write("a.out", b"\x7fELF\0\0").write("sum.txt", SUM_IN_C);
    desk.write("folder.c/sum.c", SUM_IN_C);
    let cases = [
        ("absent.c", "no such file"),
        ("empty.c", "the file is empty"),
        ("a.out", "this is not source code"),
        ("folder.c", "this is a folder"),
        ("sum.txt", "the file's extension does not tell"),
        ("/dev/zero", "cannot be read"),
    ];
    for (file, cause) in cases {
        submit(&desk, file, &[]).exits(2).says(&format!("{file}: {cause}"));
    }
}

#[test]
fn a_faulty_line_of_problem_toml_is_named_with_its_fix() {
    let desk = Desk::with_sum();
    let cases = [
        ("output_limt = \"1MiB\"", "Did you mean “output_limit”?"),
        ("output_limit = 1MiB", "straight quotes"),
        ("output_limit = “1MiB”", "curly quotes"),
        ("binary = true\routput_only = true", "CR alone"),
        ("```toml", "Remove them"),
        ("output_limit = 64", "a number and a unit"),
        ("output_limit = \"1.024 MB\"", "a number and a unit"),
        ("title = \"Again\"", "duplicate key"),
        ("compare = \"float\"", "Did you mean “floats”?"),
        ("tolerance = 1e-9", "compare = \"floats\""),
        ("binary = \"yes\"", "true or false"),
        ("format = 2", "Upgrade Agon"),
        ("checker = \"check.c\"", "there is no file “check.c”"),
        ("checker = \"../../check.c\"", "leads too far"),
        ("input_file = \"../sum.in\"", "plain file name"),
        ("generate = [\"random 1\"]", "no generator “random”"),
        ("bounds = { n = \"1..10^19\" }", "64-bit"),
        ("bounds = { n = \"5..1\" }", "the smaller first"),
        ("subtask = [{ name = \"a\" }]", "“points” is missing"),
        ("subtask = [{ name = \"a\", points = 100 }]", "has no tests"),
        ("subtask = [{ name = \"a\", points = 100, needs = [\"b\"] }]", "no earlier subtask"),
    ];
    for (line, fix) in cases {
        configure(&desk, line);
        refusal(&desk).says("sum/problem.toml:4:").says(fix);
    }
    desk.write("sum/problem.toml", "title = \"Sum\"\n");
    refusal(&desk).says("time_limit = \"1s\"");
    // "Άθροισμα" in Windows-1253.
    desk.write("sum/problem.toml", b"\ntitle = \"\xa2\xe8\xf1\xef\xe9\xf3\xec\xe1\"\n");
    refusal(&desk).says("line 2 is not UTF-8");
}

#[test]
fn problem_toml_loads_as_people_save_it() {
    let desk = Desk::with_sum();
    let text = "title = \"Άθροισμα\"\r\ntime_limit = \"1,5 s\"\r\nmemory_limit = \"256 MB\"";
    for saved in [text.into(), format!("\u{feff}{text}").into_bytes(), utf16(text)] {
        desk.write("sum/problem.toml", saved);
        desk.agon(&["show", "sum"]).exits(0).says("Άθροισμα").says("1.5 s · 256 MiB");
    }
}

#[test]
fn tests_and_sources_from_windows_reach_the_program_as_plain_text() {
    let desk = Desk::with_sum();
    let count = in_c("int n = 0;\nwhile (getchar() != EOF) n++;\nprintf(\"%d\", n);");
    let encodings: [fn(&str) -> Vec<u8>; 2] = [|text| format!("\u{feff}{text}").into(), utf16];
    for encode in encodings {
        let save = |name, text: &str| desk.write(name, encode(&text.replace('\n', "\r\n")));
        save("sum/tests/1.in", "1 2\n");
        save("sum/tests/1.out", "4\n");
        save("count.c", &count);
        assert_eq!(report(&desk, "count.c", &[])["verdict"], "AC");
    }
}

#[test]
fn a_misplaced_or_misnamed_test_is_never_passed_over() {
    let cases = [
        ("tests/2.in", "Add 2.out"),
        ("tests/2.out", "Add 2.in"),
        ("tests/1.ans", "Remove one of the two"),
        ("tests/2.in.txt", "Rename it to 2.in"),
        ("tests/1.out.txt", "Rename it to 1.out"),
    ];
    for (file, fix) in cases {
        let desk = Desk::with_sum();
        desk.write(&format!("sum/{file}"), "1 2\n");
        refusal(&desk).says("sum/tests/").says(fix);
    }
    let desk = Desk::with_sum();
    configure(&desk, "[[subtask]]\nname = \"a\"\npoints = 100");
    add_test(&desk, "tests/a/1", 1, 1);
    refusal(&desk).says("sum/tests/1.in: this test is in no subtask");
}

#[test]
fn a_problem_without_tests_is_an_error() {
    let desk = Desk::with_sum();
    fs::remove_dir_all(desk.path("sum/tests")).unwrap();
    refusal(&desk).says("has no tests");
    // Passing the samples alone must not earn the points of tests that were not recognised.
    add_test(&desk, "samples/1", 1, 2);
    desk.write("sum/tests/input1.txt", "2 2\n").write("sum/tests/output1.txt", "4\n");
    refusal(&desk).says("input1.txt").says("NAME.in");
}

#[test]
fn faulty_settings_and_expectations_name_their_line() {
    let desk = Desk::with_sum();
    desk.write("sum/solutions/wrong.c", SUM_IN_C);
    desk.write("sum/solutions/expected.toml", "[\"wrogn.c\"]\nverdict = \"WA\"\n");
    desk.agon(&["verify", "sum"]).exits(2).says("expected.toml:1:").says("“wrong.c”?");
    desk.write("sum/solutions/expected.toml", "[wrong.c]\nverdict = \"WA\"\n");
    desk.agon(&["verify", "sum"]).exits(2).says("expected.toml:1:").says("[\"wrong.c\"]");
    desk.write("home/settings.toml", "[languages.c]\ntime_factr = 2\n");
    refusal(&desk).says("settings.toml:2:").says("“time_factor”?");
}

#[test]
fn the_stated_limits_are_refused() {
    let desk = Desk::with_sum();
    desk.write("long.c", " ".repeat(4 << 20) + SUM_IN_C);
    submit(&desk, "long.c", &[]).exits(2).says("long.c").says("limit of 4 MiB");

    configure(&desk, &"# padding\n".repeat(110_000));
    refusal(&desk).says("problem.toml").says("limit of 1 MiB");

    desk.write("sum/generators/pair.c", SUM_IN_C);
    for calls in ["\"pair {1..4000000000}\"", "\"pair {1..999} {1..999}\""] {
        configure(&desk, &format!("generate = [{calls}]"));
        refusal(&desk).says("problem.toml:4:").says("100000");
    }

    configure(&desk, &"[[subtask]]\nname = \"a\"\npoints = 1\n".repeat(201));
    refusal(&desk).says("200 subtasks");

    desk.write("sum/problem.toml", MANIFEST);
    File::create(desk.path("sum/tests/1.in")).unwrap().set_len(3 << 30).unwrap();
    refusal(&desk).says("1.in").says("limit of 2 GiB");

    std::os::unix::fs::symlink(".", desk.path("sum/tests/again")).unwrap();
    refusal(&desk).says("folders deep");
}

#[test]
fn nothing_is_overwritten() {
    let desk = Desk::with_sum();
    desk.agon(&["start", "sum", "--language", "c"]).exits(2).says("never overwrites");
    desk.agon(&["new", "sum"]).exits(2).says("never overwrites");
    desk.agon(&["tests", "sum", "sum/tests"]).exits(2).says("never overwrites");
    assert_eq!([desk.read("sum.c"), desk.read("sum/problem.toml")], [SUM_IN_C, MANIFEST]);
}
