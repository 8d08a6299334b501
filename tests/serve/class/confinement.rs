//! What a student's program can learn of the class's own files.

use serde_json::json;

use super::{Class, desk, python};
use crate::client::order;
use crate::common::{first_or_all, lacks};

/// Prints each way in which it learns the size of a file whose path it reads. Then, what it may know.
const ASKS_FOR_SIZES: &str = r#"
#define _GNU_SOURCE
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>
int main(void) {
    char path[4096], through_proc[4200];
    struct stat found;
    struct statx more;
    while (scanf(" %4095[^\n]", path) == 1) {
        snprintf(through_proc, sizeof through_proc, "/proc/self/root%s", path);
        if (open(path, O_RDONLY) >= 0) puts("open");
        if (stat(path, &found) == 0) puts("stat");
        if (lstat(path, &found) == 0) puts("lstat");
        if (stat(through_proc, &found) == 0) puts("proc");
        if (fstatat(0, path, &found, AT_EMPTY_PATH) == 0) puts("empty path");
        if (statx(AT_FDCWD, path, 0, STATX_SIZE, &more) == 0) puts("statx");
        if (fstatat(open("/", O_PATH | O_DIRECTORY), path + 1, &found, 0) == 0) puts("relative");
        if (open(path, O_PATH) >= 0) puts("handle");
#ifdef SYS_stat
        if (syscall(SYS_stat, path, &found) == 0) puts("old stat");
#endif
    }
    int own = open("own", O_WRONLY | O_CREAT, 0600);
    if (write(own, "12345", 5) == 5 && stat("own", &found) == 0) printf("%ld", (long)found.st_size);
    if (statx(own, "", AT_EMPTY_PATH, STATX_SIZE, &more) == 0) printf(" %ld", (long)more.stx_size);
    if (stat("/dev/stdin", &found) == 0 && found.st_size > 20) puts(" input");
}
"#;

#[test]
fn a_program_learns_not_even_the_size_of_an_answer_or_of_the_database() {
    if lacks(&["gcc", "python3"]) {
        return;
    }
    for level in ["landlock", "auto"] {
        let class = Class::on(desk(), &["--sandbox", level]);
        let secrets = ["problems/sum/tests/secret.out", "class.sqlite", "class.sqlite-wal"];
        let mut run = order("run", "sum", ASKS_FOR_SIZES);
        run["input"] =
            secrets.map(|file| class.desk.path(file).display().to_string()).join("\n").into();
        let report = &class.anna.judged(&run)["report"];
        assert_eq!(report["stdout"], "5 5 input\n", "{level}: {report}");

        // The limits hold while the supervisor is kept busy with such questions.
        let flood = python("run", "sum", "import os\nwhile True:\n    os.stat('/')");
        if level == "landlock" {
            assert_eq!(class.anna.judged(&flood)["report"]["verdict"], "TLE");
        }
    }
}

#[test]
fn each_language_works_while_sizes_are_concealed() {
    let java = "public class A { public static void main(String[] a) { System.out.println(3); } }";
    let sources = [
        ("python", "python3", "import collections, os\nprint(3)"),
        ("cpp", "g++", "#include <iostream>\nint main() { std::cout << 3; }"),
        ("rust", "rustc", "fn main() { println!(\"3\"); }"),
        ("java", "javac", java),
        ("javascript", "node", "require('fs').readFileSync('/dev/stdin');\nconsole.log(3);"),
        ("pypy", "pypy3", "import collections\nprint(3)"),
    ];
    let class = Class::on(desk(), &["--sandbox", "landlock"]);
    for (language, program, source) in first_or_all(1, sources) {
        if !lacks(&[program]) {
            let test =
                json!({ "kind": "test", "problem": "sum", "language": language, "source": source });
            let job = class.anna.judged(&test);
            assert_eq!(
                (&job["report"]["verdict"], &job["report"]["sandbox"]),
                (&json!("AC"), &json!("landlock")),
                "{job}"
            );
        }
    }
}

#[test]
fn a_class_is_not_served_without_a_sandbox() {
    let desk = desk();
    desk.agon(&["class", "init", "."]).exits(0);
    desk.agon(&["class", "serve", ".", "--sandbox", "none"])
        .exits(2)
        .says("never served without a sandbox");
}
