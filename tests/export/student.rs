//! The copy that students get.

use crate::common::SUM_IN_C;
use crate::{WRONG_IN_C, dependent, export, unzipped};

#[test]
fn it_holds_nothing_secret() {
    let desk = dependent();
    desk.write("sum/generators/secret.py", "print(1, 2)").write("sum/editorial.md", "Add.");
    desk.write("sum/attachments/tool.py", "pass");
    std::os::unix::fs::symlink("../tests/full/1.in", desk.path("sum/attachments/hint.in")).unwrap();
    export(&desk, "sum", "sum.zip", "student").exits(0).says("hint.in is left out");
    let mut names: Vec<_> = unzipped(&desk, "sum.zip").into_iter().map(|(name, _)| name).collect();
    names.retain(|name| !name.ends_with('/'));
    names = names.iter().map(|name| name.replace("sum/", "")).collect();
    names.sort();
    assert_eq!(
        names,
        ["attachments/tool.py", "problem.toml", "samples/1.in", "samples/1.out", "statement.en.md"]
    );
}

#[test]
fn it_is_shown_started_and_tested_but_gives_no_score() {
    let desk = dependent();
    export(&desk, "sum", "copy", "student").exits(0);
    desk.agon(&["show", "copy"]).exits(0).says("Add a to b.").says("70");
    desk.agon(&["start", "copy"]).exits(0).says("copy.cpp");
    desk.write("right.c", SUM_IN_C).agon(&["test", "copy", "right.c"]).exits(0);
    desk.write("wrong.c", WRONG_IN_C).agon(&["test", "copy", "wrong.c"]).exits(1);
    desk.agon(&["submit", "copy", "right.c"]).exits(2).says("without the hidden tests");
}
