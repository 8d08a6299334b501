//! The inputs and answers of a problem with `binary = true` are never altered.

use crate::common::Desk;
use crate::sums::{configure, in_c};

fn with_reference(more: &str, body: &str) -> Desk {
    let desk = Desk::with_sum();
    configure(&desk, &format!("binary = true\n{more}"));
    desk.write("sum/solutions/reference.c", in_c(body));
    desk
}

#[test]
fn add_test_keeps_every_byte() {
    let desk = with_reference("", "");
    for (name, input) in [("crlf", &b"1 2\r\n"[..]), ("raw", b"\xff\xfe\0\x80\r\n")] {
        desk.write("input", input).agon(&["add-test", "sum", "input", "--name", name]).exits(0);
        assert_eq!(std::fs::read(desk.path(&format!("sum/tests/{name}.in"))).unwrap(), input);
        desk.agon(&["add-test", "sum", "input"]).exits(2).says(&format!("{name}.in"));
    }
}

#[test]
fn stress_does_not_fail_a_right_solution_on_an_answer_that_is_not_text() {
    let desk = with_reference("generate = [\"one 1\"]", "putchar(255);");
    desk.write("sum/generators/one.c", in_c(r#"puts("1");"#));
    desk.agon(&["stress", "sum", "sum/solutions/reference.c"]).exits(2).says("UTF-8 text");
}
