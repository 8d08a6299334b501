//! `--debug` on `test` and `run`.

use std::process::Command;

use crate::common::{Desk, Ran, lacks, skips_slow_test};

/// Its output is right, whatever line 5 does.
fn sum_with(line: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <stdlib.h>\nint few[2], more[9];\n\
         int main(void) {{ long a, b; scanf(\"%ld %ld\", &a, &b);\n{line}\nprintf(\"%ld\\n\", a + b); }}\n"
    )
}

fn desk() -> Desk {
    let desk = Desk::with_sum().sharing_cache();
    desk.write("sum/samples/1.in", "1 2\n").write("sum/samples/1.out", "3\n");
    desk
}

#[test]
fn a_write_out_of_bounds_fails_a_right_output_and_opens_in_gdb() {
    let desk = desk();
    desk.write("a.c", sum_with("few[b] = 1;"));
    desk.agon(&["test", "sum", "a.c"]).exits(0);
    let ran = Ran::of(&mut desk.command(&["run", "a.c", "--debug"]), "1 2").exits(1);
    ran.says("a.c:5:4: an index is out of range").says("gdb -q");
    let tested = desk.agon(&["test", "sum", "a.c", "--debug"]).exits(1).says("a.c:5:4: an index");
    if lacks(&["gdb"]) {
        return;
    }
    let command = tested.stdout.lines().find(|line| line.starts_with("  gdb ")).unwrap();
    let pasted = format!("{command} -batch -ex 'frame function main' -ex 'print a + b'");
    Ran::of(Command::new("sh").args(["-c", &pasted]), "").says("few[b] = 1;").says("$1 = 3");
}

#[test]
fn local_is_defined_and_a_leak_is_no_fault() {
    let desk = desk();
    desk.write("a.c", sum_with("#ifdef LOCAL\nfprintf(stderr, \"at %d\", !malloc(9));\n#endif"));
    desk.agon(&["test", "sum", "a.c", "--debug", "--verbose"]).exits(0).says("at 0");
    Ran::of(&mut desk.command(&["run", "a.c", "--debug"]), "1 2").exits(0).says("at 0");
}

#[test]
fn the_cost_of_the_checks_gives_no_verdict() {
    let desk = desk();
    // It stands for checks that are too slow. The limit on time ends it.
    desk.write("a.c", sum_with("#ifdef __SANITIZE_ADDRESS__\nfor (;;) {}\n#endif"));
    let flags = ["a.c", "--debug", "--time-limit", "100ms"];
    desk.agon(&[&["test", "sum"], &flags[..]].concat())
        .exits(0)
        .says("did not finish on: sample/1");
    let run = [&["run"], &flags[..]].concat();
    Ran::of(&mut desk.command(&run), "1 2").exits(2).says("finishes without run-time checks");
    desk.write("a.c", sum_with("for (;;) {}"));
    Ran::of(&mut desk.command(&run), "1 2").exits(1).says("TLE").says("100 ms");
}

#[test]
fn each_language_gets_the_checks_that_it_has() {
    if skips_slow_test() || lacks(&["g++", "rustc", "javac", "python3"]) {
        return;
    }
    let desk = desk();
    let cpp = "#include <cstdio>\n#include \"v.h\"\nint main() {\n  poke(3);\n  puts(\"3\");\n}\n";
    let header =
        "#include <vector>\nvoid poke(int at) {\n  std::vector<int> v(3);\n  v[at] = 1;\n}\n";
    let rust =
        "fn main() {\n    let a = std::hint::black_box(255u8);\n    println!(\"{}\", a + 4);\n}\n";
    let java = "class A { public static void main(String[] a) {\n  assert a.length > 0;\n  \
                System.out.println(3); } }\n";
    desk.write("v.h", header);
    for (file, text, places) in [
        ("a.cpp", cpp, &["v.h:4:1: an index", "a.cpp:4:1: the call"][..]),
        ("a.rs", rust, &["a.rs:3:20: a calculation overflows"]),
        ("a.java", java, &["a.java:2:1: an assertion"]),
    ] {
        desk.write(file, text).agon(&["test", "sum", file]).exits(0);
        let checked = desk.agon(&["test", "sum", file, "--debug"]).exits(1);
        places.iter().fold(checked, |ran, place| ran.says(place));
    }
    desk.write("a.py", "import os\nprint(2 + int(os.environ['LOCAL']))\n");
    desk.agon(&["test", "sum", "a.py", "--debug"]).exits(0);
}
