//! Shells whose `ulimit` gives less than Agon promises.

use std::process::Command;

use crate::common::{Desk, Ran, lacks, skips_slow_test};
use crate::sums::{ADD, configure, solution};

/// Needs about 100 MiB of stack.
const DEEP: &str = r#"#include <stdio.h>
int down(int n) { volatile char frame[1000]; frame[0] = 0; return n ? down(n - 1) + frame[0] : 3; }
int main(void) { printf("%d\n", down(100000)); }"#;

fn under(desk: &Desk, ulimit: &str, args: &[&str]) -> Ran {
    let agon = desk.command(args);
    let mut shell = Command::new("bash");
    shell.args(["-ec", &format!(r#"ulimit {ulimit}; exec "$@""#), "bash"]);
    Ran::of(&mut desk.wrapping(shell, &agon), "")
}

fn submit_under(desk: &Desk, ulimit: &str, file: &str, source: &str) -> Ran {
    under(desk.write(file, source), ulimit, &["submit", "sum", file, "--no-diagnose"])
}

#[test]
fn a_soft_limit_is_lifted() {
    let desk = Desk::with_sum();
    submit_under(&desk, "-S -s 8192", "a.c", DEEP).exits(0);
    let reserves = solution(&format!("char *volatile all = malloc(3L << 30); all[0] = 1; {ADD}"));
    submit_under(&desk, "-S -v 2000000", "a.c", &reserves).exits(0);
}

#[test]
fn a_small_stack_is_blamed_only_by_a_program_that_fills_it() {
    let desk = Desk::with_sum();
    submit_under(&desk, "-s 65536", "a.c", DEEP)
        .exits(3)
        .says("`ulimit -s` caps the stack at 64 MiB");
    submit_under(&desk, "-s 65536", "a.c", &solution(ADD)).exits(0);
    submit_under(&desk, "-s 65536", "a.c", &solution("abort();")).exits(1).says("SIGABRT");
}

#[test]
fn asking_for_an_unlimited_stack_succeeds_under_any_ulimit() {
    let desk = Desk::with_sum();
    let body = format!("struct rlimit all = {{-1, -1}}; if (!setrlimit(RLIMIT_STACK, &all)) {ADD}");
    let source = format!("#include <sys/resource.h>\n{}", solution(&body));
    submit_under(&desk, "-s 1048576", "a.c", &source).exits(0);
}

#[test]
fn few_addresses_blame_no_program() {
    let desk = Desk::with_sum();
    let reserves = solution(&format!("char *volatile all = malloc(5L << 30); all[0] = 1; {ADD}"));
    submit_under(&desk, "-v 4000000", "a.c", &reserves).exits(3).says("`ulimit -v`");
    submit_under(&desk, "-v 4000000", "a.c", &solution("abort();")).exits(1).says("SIGABRT");
    submit_under(&desk, "-v 4000000", "a.rs", r#"fn main() { println!("3"); }"#).exits(0);
    if lacks(&["javac", "node"]) {
        return;
    }
    let java = "class A { public static void main(String[] a) { System.out.println(3); } }";
    for (file, source) in [("a.java", java), ("a.js", "console.log(3);")] {
        submit_under(&desk, "-v 4000000", file, source).exits(3).says("`ulimit -v` caps memory");
    }
}

#[test]
fn limits_on_time_and_files_blame_no_program() {
    if skips_slow_test() {
        return;
    }
    let desk = Desk::with_sum();
    let slow = solution(&format!("while (clock() < 1.5 * CLOCKS_PER_SEC) {{}} {ADD}"));
    desk.write("sum/problem.toml", "title = 'Sum'\ntime_limit = '3s'\nmemory_limit = '64MiB'\n");
    submit_under(&desk, "-t 1", "a.c", &slow).exits(3).says("`ulimit -t`");
    configure(&desk, "");
    let long = solution(&format!(r#"printf("%*s", 8 << 20, ""); {ADD}"#));
    submit_under(&desk, "-f 4096", "a.c", &long).exits(3).says("`ulimit -f`");
}

#[test]
fn doctor_names_the_limit() {
    let desk = Desk::new();
    let ran = under(&desk, "-s 65536 -v 4000000; PATH=/nothing", &["doctor"]);
    ran.exits(1).says("`ulimit -s` caps the stack at 64 MiB").says("`ulimit -v` caps memory");
}
