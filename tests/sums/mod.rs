//! Shorthand for tests around the problem `sum`, whose inputs are two numbers.

#![allow(dead_code, reason = "each test binary uses a part")]

use serde_json::Value;

use crate::common::{Desk, MANIFEST, Ran};

/// Prints the sum of `a` and `b`.
pub const ADD: &str = r#"printf("%ld\n", a + b);"#;

/// A C program with this body.
pub fn in_c(body: &str) -> String {
    let headers = ["stdio", "stdlib", "string", "time", "unistd"];
    let includes = headers.map(|header| format!("#include <{header}.h>\n")).concat();
    format!("{includes}int main(int argc, char **argv) {{\n{body}\n}}\n")
}

/// A C program that reads `a` and `b`, and then runs `body`.
pub fn solution(body: &str) -> String {
    in_c(&format!(r#"long a = 0, b = 0; scanf("%ld %ld", &a, &b); {body}"#))
}

/// Rewrites `problem.toml` as the smallest one and `more`.
pub fn configure(desk: &Desk, more: &str) {
    desk.write("sum/problem.toml", format!("{MANIFEST}{more}\n"));
}

/// Adds the test `name`, such as `tests/2`, with its answer.
pub fn add_test(desk: &Desk, name: &str, a: i64, b: i64) {
    desk.write(&format!("sum/{name}.in"), format!("{a} {b}\n"));
    desk.write(&format!("sum/{name}.out"), format!("{}\n", a + b));
}

pub fn submit(desk: &Desk, file: &str, flags: &[&str]) -> Ran {
    desk.agon(&[&["submit", "sum", file, "--no-diagnose"], flags].concat())
}

/// The JSON report, after checking that the exit code suits its verdict.
#[track_caller]
pub fn report(desk: &Desk, file: &str, flags: &[&str]) -> Value {
    let ran = submit(desk, file, &[&["--json"], flags].concat());
    let report = ran.json();
    ran.exits(match report["verdict"].as_str() {
        Some("AC") => 0,
        Some("JE") => 3,
        _ => 1,
    });
    report
}

/// The report on [`solution`] with this body.
#[track_caller]
pub fn report_on(desk: &Desk, body: &str, flags: &[&str]) -> Value {
    report(desk.write("attempt.c", solution(body)), "attempt.c", flags)
}

/// One field of each item of an array, joined by spaces.
pub fn column(items: &Value, field: &str) -> String {
    let cell = |item: &Value| item[field].as_str().map_or(item[field].to_string(), str::to_owned);
    items.as_array().unwrap().iter().map(cell).collect::<Vec<_>>().join(" ")
}
