//! `agon bundle`. What it writes is tried with the plain compiler, in an empty folder.

use std::process::Command;

use crate::common::{Desk, Ran, lacks};

fn output_of(desk: &Desk, script: &str) -> String {
    let mut shell = Command::new("sh");
    Ran::of(shell.args(["-c", script]).current_dir(desk.path("out")), "").exits(0).stdout
}

#[test]
fn guards_pragma_once_and_conditions_keep_their_meaning() {
    let desk = Desk::new();
    let source = r#"#include <stdio.h>
#ifdef EARLY
#include "once.h"
#include "guarded.h"
#else
/* #include "once.h" */
#endif
#include "guarded.h"
#include "once.h" // again
#include "guarded.h"
#include "twin.h"
#include "count.inc"
#if __has_include("count.inc") && !__has_include("absent.h")
int list[] = { 0
#include "item.inc"
#include "item.inc"
};
#endif
int main(void) { printf("%d %d %d %zu", once, guarded, count, sizeof list / sizeof *list); }
"#;
    desk.write("a.c", source)
        .write("once.h", "#pragma once\n#include \"guarded.h\"\nint once = 1; // \\")
        .write("guarded.h", "#ifndef G\n#define G\n#include \"once.h\"\nint guarded = 2;\n#endif\n")
        .write("twin.h", "#ifndef TWIN\n#define TWIN\n#include \"count.inc\"\n#endif\n")
        .write("count.inc", "#pragma once\nint count = 3;")
        .write("item.inc", ", 1")
        .write("out/a.c", "an earlier bundle");
    desk.agon(&["bundle", "a.c", "--output", "out/a.c"]).exits(0).says("with 5 files");
    assert_eq!(desk.read("out/a.c").matches("int guarded").count(), 2, "once for each branch");
    for flag in ["", "-DEARLY", "-DTWIN"] {
        assert_eq!(output_of(&desk, &format!("gcc -Werror {flag} a.c && ./a.out")), "1 2 3 3");
    }
}

#[test]
fn python_modules_are_joined_below_what_must_stay_first() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = Desk::new();
    let source = "\"\"\"A.\"\"\"\nfrom __future__ import (\n  annotations)\n\
                  from lib.graph import name\nimport βοηθός\nprint(name, βοηθός.text)\n";
    desk.write("a.py", source)
        .write("lib/graph/__init__.py", "from ..names import name")
        .write("lib/names.py", "name = __name__\nif __name__ == '__main__': print('no')\n")
        .write("βοηθός.py", "text = '''ναι\\\\\"'''\r\n");
    desk.write("out/a.py", desk.agon(&["bundle", "a.py"]).exits(0).stdout);
    assert_eq!(output_of(&desk, "python3 -X utf8 a.py"), "lib.names ναι\\\"\n");
}

#[test]
fn what_cannot_be_joined_is_refused_and_nothing_is_overwritten() {
    let desk = Desk::new();
    desk.write("a.c", "#include \"a.h\"\n").write("a.h", "int a;\n").write("a.rs", "fn main() {}");
    assert_eq!(desk.agon(&["bundle", "a.c", "--json"]).exits(0).json()["files"][0], "a.h");
    for output in ["./a.c", "a.h"] {
        desk.agon(&["bundle", "a.c", "-o", output]).exits(2).says("another name");
    }
    assert_eq!(desk.read("a.h"), "int a;\n");
    desk.agon(&["bundle", "a.rs"]).exits(2).says("only C, C++ and Python");
    desk.write("a.h", "#include \"a.h\"\n#include \"a.h\"\n");
    desk.agon(&["bundle", "a.c"]).exits(2).says("#pragma once");
}
