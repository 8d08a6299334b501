//! Only what lies in `samples/` is a sample, and no two tests share a name.

use agon_judge::Report;
use serde_json::{Value, json};

use crate::common::Desk;
use crate::sums::{add_test, column, configure, report, solution};

/// `wrong.c` fails only `tests/sample/a.in`, which holds the secret number.
fn with_hidden_namesake() -> Desk {
    let desk = Desk::with_sum();
    add_test(&desk, "tests/sample/a", 424_242, 1);
    desk.write("wrong.c", solution(r#"printf("%ld\n", a > 9 ? 0 : a + b);"#));
    desk
}

#[test]
fn an_exam_hides_a_test_that_is_only_named_like_a_sample() {
    let desk = with_hidden_namesake();
    configure(&desk, "feedback = \"exam\"");
    for _without_then_with_a_true_sample in 0..2 {
        for flags in [&[][..], &["--json"]] {
            let ran = desk.agon(&[&["submit", "sum", "wrong.c"], flags].concat()).exits(1);
            assert!(!format!("{ran:?}").contains("42424"), "{ran:?}");
        }
        add_test(&desk, "samples/a", 2, 2);
    }
    assert_eq!(column(&report(&desk, "wrong.c", &[])["tests"], "verdict"), "AC");
}

#[test]
fn namesakes_are_told_apart() {
    let desk = with_hidden_namesake();
    add_test(&desk, "samples/a", 2, 2);
    add_test(&desk, "samples/b", 3, 3);
    add_test(&desk, "tests/sample-b", 4, 4);
    configure(&desk, "[[override]]\ntests = [\"sample-b\"]\ncompare = \"exact\"");
    let judged = desk.agon(&["submit", "sum", "wrong.c", "--json"]).exits(1).json();
    let tests = &judged["tests"];
    assert_eq!(column(tests, "name"), "sample/a sample/b 1 tests/sample-b tests/sample/a");
    assert_eq!(column(tests, "sample"), "true true false false false");
    assert_eq!(judged["failure"]["test"], "tests/sample/a");
    assert_eq!(judged["diagnosis"], Value::Null, "the true sample was explained in its place");

    desk.agon(&["tests", "sum", "flat"]).exits(0);
    assert_eq!(desk.read("flat/sample-b.in"), "3 3\n");
    assert_eq!(desk.read("flat/tests-sample-b.in"), "4 4\n");
}

#[test]
fn a_report_that_does_not_mark_its_samples_is_concealed_all_the_same() {
    let desk = with_hidden_namesake();
    add_test(&desk, "samples/a", 2, 2);
    let mut stored = report(&desk, "wrong.c", &[]);
    for test in stored["tests"].as_array_mut().unwrap() {
        test.as_object_mut().unwrap().remove("sample");
    }
    stored["tests"][2]["name"] = json!("sample/a");
    stored["failure"]["test"] = json!("sample/a");

    let mut report: Report = serde_json::from_value(stored).unwrap();
    report.conceal_hidden_tests();
    let shown = json!(report);
    assert_eq!(column(&shown["tests"], "verdict"), "AC");
    assert_eq!(shown["failure"], Value::Null);
}
