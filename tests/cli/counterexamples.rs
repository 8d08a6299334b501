//! Where a counterexample comes from, and what is claimed of it.

use serde_json::Value;

use crate::common::{Desk, lacks, skips_slow_test};

const MANIFEST: &str = "title = \"Sum\"\ntime_limit = \"2s\"\nmemory_limit = \"256MiB\"\n";
const GRAMMAR: &str = "INT(2, 5000, n) NEWLINE\nREP(n, SPACE) INT(5, 1000, a) END NEWLINE\nEOF\n";

/// It prints the sum of the numbers, and is one too high if `fault` holds.
fn solution(fault: &str) -> String {
    format!(
        "#include <stdio.h>
int main(void) {{
    int n, a, sum = 0, most = 0;
    scanf(\"%d\", &n);
    for (int i = 0; i < n; i++) scanf(\"%d\", &a), sum += a, most = a > most ? a : most;
    printf(\"%d\\n\", sum + ({fault}));
}}
"
    )
}

fn input(numbers: impl Iterator<Item = usize>) -> String {
    let numbers: Vec<_> = numbers.map(|number| number.to_string()).collect();
    format!("{}\n{}\n", numbers.len(), numbers.join(" "))
}

/// Its first hidden test has 400 numbers. `settings` are added to `problem.toml`.
fn desk(settings: &str, fault: &str) -> Desk {
    let desk = Desk::new().sharing_cache();
    desk.write("sum/problem.toml", format!("{MANIFEST}{settings}"))
        .write("sum/validator.ctd", GRAMMAR)
        .write("sum/solutions/reference.c", solution("0"))
        .write("sum/samples/1.in", "2\n5 6\n")
        .write("sum/tests/1.in", input((0..400).map(|at| 5 + at * 37 % 990)))
        .write("mine.c", solution(fault));
    desk
}

fn counterexample(desk: &Desk, args: &[&str]) -> Value {
    let args = [args, &["sum", "mine.c", "--json"]].concat();
    desk.agon(&args).exits(1).json()["counterexample"].take()
}

#[test]
fn a_shrunken_input_keeps_to_the_grammar_and_is_called_the_smallest() {
    let desk = desk("", "most > 500");
    let found = counterexample(&desk, &["submit"]);
    let lines: Vec<_> = found["input"].as_str().unwrap().lines().collect();
    assert!(lines[0] == "2" && lines[1].split(' ').any(|number| number == "5"), "{found}");
    assert_eq!((&found["smallest"], &found["can_shrink"]), (&true.into(), &false.into()));
    desk.agon(&["submit", "sum", "mine.c"]).says("The smallest failing input found");
}

#[test]
fn a_python_validator_is_obeyed_however_it_refuses() {
    if lacks(&["python3"]) {
        return;
    }
    let refusals = [
        "sys.exit(43)",
        "sys.exit('too few')",
        "raise ValueError",
        "os.abort()",
        "import threading; threading.Timer(0.01, os._exit, [43]).start()",
    ];
    let slow_refusals = ["while True: pass"].into_iter().filter(|_| !skips_slow_test());
    for refusal in refusals.into_iter().chain(slow_refusals) {
        let desk = desk("validator = \"check.py 3\"\n", "most > 500");
        let validator = format!(
            "import os, sys\nn = int(input())\nprint('read', n)\n\
             assert __name__ == '__main__' and len(input().split()) == n\n\
             if n < int(sys.argv[1]):\n    {refusal}\nsys.exit(42)\n"
        );
        desk.write("sum/check.py", validator).write("sum/samples/1.in", "3\n5 6 7\n");
        let found = counterexample(&desk, &["submit"]);
        assert!(found["input"].as_str().unwrap().starts_with("3\n"), "{refusal}: {found}");
    }
}

#[test]
fn an_input_that_another_accepted_solution_fails_is_not_shown() {
    // The statement promises at least three numbers, and the grammar forgets that.
    let desk = desk("", "most > 500");
    desk.write("sum/samples/1.in", "3\n5 6 7\n").write("sum/solutions/other.c", solution("n < 3"));
    let found = counterexample(&desk, &["submit"]);
    assert!(found["input"].as_str().unwrap().starts_with("3\n"), "{found}");
}

#[test]
fn nor_is_such_an_input_shown_because_it_was_saved() {
    let desk = desk("", "most > 500");
    desk.write("sum/samples/1.in", "3\n5 6 7\n").write("sum/samples/1.out", "18\n");
    let found = counterexample(&desk, &["submit"]);
    assert!(found["input"].as_str().unwrap().starts_with("2\n"), "{found}");
    let shown = || desk.agon(&["test", "sum", "mine.c", "--json"]).json()["counterexample"].take();
    assert_eq!(shown()["input"], found["input"]);

    desk.write("sum/solutions/other.c", solution("n < 3"));
    assert_eq!(shown(), Value::Null);
}

#[test]
fn no_input_is_altered_while_a_validator_is_left_out() {
    let desk = desk("validators_left_out = [\"format.viva\"]\n", "most > 500");
    let found = counterexample(&desk, &["submit"]);
    assert_eq!(found["input"], desk.read("sum/tests/1.in"));
    assert_eq!((&found["smallest"], &found["can_shrink"]), (&false.into(), &false.into()));
    desk.agon(&["submit", "sum", "mine.c"])
        .says("An input on which it fails")
        .says("cannot run one of this problem's validators");
}

#[test]
fn a_smaller_test_that_was_not_reached_is_found_even_with_no_validator() {
    let desk = desk("", "most > 500");
    std::fs::remove_file(desk.path("sum/validator.ctd")).unwrap();
    desk.write("sum/tests/2.in", "2\n7 8\n").write("sum/tests/3.in", "3\n7 800 9\n");
    let found = counterexample(&desk, &["submit"]);
    assert_eq!((&found["input"], &found["smallest"]), (&"3\n7 800 9\n".into(), &false.into()));
    let in_exam = desk.agon(&["submit", "sum", "mine.c", "--exam", "--json"]).exits(1).json();
    assert_eq!(in_exam["counterexample"], Value::Null);
}

#[test]
fn stress_tries_the_tests_and_needs_no_generator() {
    let desk = desk("", "sum == 1234");
    desk.write("sum/samples/1.out", "11\n").write("sum/tests/1.in", "2\n600 634\n");
    desk.write("sum/tests/1.out", "1234\n");
    let found = counterexample(&desk, &["stress", "--no-diagnose"]);
    assert_eq!((&found["input"], &found["smallest"]), (&"2\n600 634\n".into(), &false.into()));

    // No test has two equal numbers.
    desk.write("mine.c", solution("sum == n * most"));
    assert_eq!(counterexample(&desk, &["stress"])["input"], "2\n5 5\n");
}

#[test]
fn a_failure_that_needs_a_large_input_is_told_by_its_size() {
    if skips_slow_test() {
        return;
    }
    let desk = desk("", "n > 1024");
    desk.write("sum/tests/1.in", input((0..3000).map(|at| 5 + at % 990)));
    let found = counterexample(&desk, &["submit"]);
    let summary = found["summary"].as_str().unwrap();
    assert!(summary.contains("n = 1,025") && summary.contains("so that n = 1,024"), "{summary}");
    assert_eq!((&found["smallest"], &found["can_shrink"]), (&false.into(), &true.into()));
    desk.agon(&["submit", "sum", "mine.c", "--lang", "el"]).says("n = 1.025").says("--effort 5");
}

#[test]
fn the_same_input_is_found_with_any_number_of_jobs_and_whatever_was_saved() {
    if skips_slow_test() {
        return;
    }
    let desk = desk("", "n > 12 && sum % 7 == 3");
    desk.write(
        "sum/tests/1.in",
        input((0..300).map(|at| if at == 0 { 10 } else { 7 * (1 + at % 99) })),
    );
    let alone = counterexample(&desk, &["submit", "--jobs", "1"]);
    assert!(alone["input"].as_str().unwrap().starts_with("13\n"), "{alone}");
    assert_eq!(counterexample(&desk, &["submit", "--jobs", "5"]), alone);
}
