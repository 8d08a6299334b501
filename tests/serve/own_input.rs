//! One's own input, where the problem's own programs have a say.

use serde_json::Value;

use crate::client::{Site, desk, order};
use crate::common::{Desk, MANIFEST, SUM_IN_C};

/// Passes on the two numbers of its input, and wants their sum.
const INTERACTOR: &str = r#"#include <stdio.h>
int main(int count, char **args) {
    long a, b, sum;
    if (fscanf(fopen(args[1], "r"), "%ld %ld", &a, &b) != 2) { fputs("no numbers", stderr); return 3; }
    printf("%ld %ld\n", a, b);
    fflush(stdout);
    if (scanf("%ld", &sum) != 1 || sum != a + b) { fprintf(stderr, "it is %ld", a + b); return 1; }
    fprintf(fopen(args[2], "w"), "%ld\n", sum);
}"#;
const VALIDATOR: &str = r#"#include <stdio.h>
int main(void) {
    long a, b;
    if (scanf("%ld %ld", &a, &b) == 2 && a < 100 && getchar() == '\n') return 0;
    fputs("a is too large", stderr);
    return 1;
}"#;

fn add_dialogue(desk: &Desk, id: &str, keys: &str, files: &[(&str, &str)]) {
    let manifest = format!("{MANIFEST}{keys}\n");
    let common = [("problem.toml", &*manifest), ("samples/1.in", "1 2\n"), ("tests/1.in", "3 4\n")];
    for (name, text) in common.iter().chain(files) {
        desk.write(&format!("problems/{id}/{name}"), text);
    }
}

fn run(site: &Site, problem: &str, source: &str, input: &str) -> Value {
    let mut order = order("run", problem, source);
    order["input"] = input.into();
    site.judged(&order)
}

fn wrong() -> String {
    SUM_IN_C.replace("a + b", "a - b")
}

#[track_caller]
fn assert_has(text: &Value, words: &str) {
    assert!(text.as_str().is_some_and(|text| text.contains(words)), "{text}");
}

#[track_caller]
fn assert_blames_input(job: &Value, words: &str) {
    assert!(job["stage"] == "failed" && job["report"].is_null(), "{job}");
    assert_has(&job["error"], "your input");
    assert_has(&job["error"], words);
}

#[test]
fn an_interactor_answers_and_rules_and_a_validator_refuses() {
    let desk = desk();
    let files = [("interactor.c", INTERACTOR), ("validator.c", VALIDATOR)];
    add_dialogue(&desk, "talk", "", &files);
    add_dialogue(&desk, "exam", "feedback = \"exam\"", &files);
    let site = Site::of(&desk, &[]);
    let right = run(&site, "talk", SUM_IN_C, "40 2")["report"].take();
    assert_eq!(right["verdict"], "AC", "{right}");
    assert_eq!(right["transcript"], serde_json::json!(["< 40 2", "> 42"]));
    for (problem, reason) in [("talk", "it is 42"), ("exam", "")] {
        let report = run(&site, problem, &wrong(), "40 2\n")["report"].take();
        assert_eq!([&report["verdict"], &report["message"]], ["WA", reason]);
        assert!(report["input_warning"].is_null());
    }
    let unflushed = SUM_IN_C.replace("a + b);", "a + b); scanf(\"%ld\", &a);");
    let report = run(&site, "talk", &unflushed, "40 2\n")["report"].take();
    assert_eq!(report["verdict"], "TLE");
    assert_has(&report["message"], "flush");
    assert_blames_input(&run(&site, "talk", SUM_IN_C, "400 2\n"), "a is too large");
}

#[test]
fn without_a_validator_the_reference_or_the_interactor_finds_a_bad_input() {
    let desk = desk();
    add_dialogue(&desk, "bare", "", &[("interactor.c", INTERACTOR)]);
    // It takes a bad input for a wrong answer.
    let careless = INTERACTOR.replace("return 3", "return 1");
    let files = [("interactor.c", &*careless), ("solutions/reference.c", SUM_IN_C)];
    add_dialogue(&desk, "careless", "", &files);
    let site = Site::of(&desk, &[]);
    for problem in ["bare", "careless"] {
        assert_blames_input(&run(&site, problem, SUM_IN_C, "forty"), "no numbers");
        assert_eq!(run(&site, problem, SUM_IN_C, "40 2")["report"]["verdict"], "AC");
    }
    let warning = |problem, input| {
        let mut report = run(&site, problem, &wrong(), input)["report"].take();
        assert_eq!(report["verdict"], "WA");
        report["input_warning"].take()
    };
    assert_has(&warning("bare", "40 2"), "cannot check an input");
    assert!(warning("bare", "1 2").is_null() && warning("careless", "40 2").is_null());
}

#[test]
fn a_judge_that_needs_an_answer_gets_the_references_or_gives_no_verdict() {
    const CHECKER: &str = r#"#include <stdio.h>
int main(int count, char **args) {
    long given = 0, right = -1;
    fscanf(fopen(args[2], "r"), "%ld", &given);
    fscanf(fopen(args[3], "r"), "%ld", &right);
    return given != right;
}"#;
    let desk = desk();
    let trusting = INTERACTOR.replace("|| sum != a + b", "");
    let mut files = vec![("interactor.c", &*trusting), ("checker.c", CHECKER)];
    let answers = [("samples/1.out", "3\n"), ("tests/1.out", "7\n")];
    add_dialogue(&desk, "stored", "", &[&files[..], &answers].concat());
    files.push(("solutions/reference.c", SUM_IN_C));
    add_dialogue(&desk, "written", "", &files);
    let site = Site::of(&desk, &[]);
    for (source, verdict) in [(SUM_IN_C, "AC"), (&wrong(), "WA")] {
        assert_eq!(run(&site, "written", source, "40 2")["report"]["verdict"], verdict);
        assert_eq!(run(&site, "stored", source, "1 2")["report"]["verdict"], verdict);
        let report = run(&site, "stored", source, "40 2")["report"].take();
        assert!(report["verdict"].is_null() && report["transcript"][0] == "< 40 2", "{report}");
        assert_has(&report["input_warning"], "such as the right answer");
    }
}

#[test]
fn a_manager_talks_and_a_checker_asks_for_another_pass() {
    const MANAGER: &str = r#"#include <stdio.h>
int main(int count, char **args) {
    long a, b, sum = -1;
    if (scanf("%ld %ld", &a, &b) != 2) { fputs("no numbers", stderr); return 1; }
    FILE *to = fopen(args[2], "w"), *from = fopen(args[1], "r");
    fprintf(to, "%ld %ld\n", a, b);
    fflush(to);
    fscanf(from, "%ld", &sum);
    printf("%d\n", sum == a + b);
}"#;
    /// The second pass adds 1000 to the first one's sum.
    const CHECKER: &str = r#"#include <stdio.h>
int main(int count, char **args) {
    long a, b, sum = -1;
    if (fscanf(fopen(args[1], "r"), "%ld %ld", &a, &b) != 2) { fputs("no numbers", stderr); return 1; }
    if (scanf("%ld", &sum) != 1 || sum != a + b) return 43;
    if (b != 1000) fprintf(fopen("nextpass.in", "w"), "%ld 1000\n", sum);
    return 42;
}"#;
    let desk = desk();
    add_dialogue(&desk, "managed", "protocol = \"cms\"", &[("interactor.c", MANAGER)]);
    add_dialogue(&desk, "twice", "protocol = \"icpc\"\nmax_passes = 2", &[("checker.c", CHECKER)]);
    let site = Site::of(&desk, &[]);
    for (problem, output) in [("managed", ""), ("twice", "1042\n")] {
        let job = run(&site, problem, SUM_IN_C, "40 2");
        assert_eq!([&job["report"]["verdict"], &job["report"]["stdout"]], ["AC", output], "{job}");
        assert_eq!(run(&site, problem, &wrong(), "40 2")["report"]["verdict"], "WA");
        assert_blames_input(&run(&site, problem, SUM_IN_C, "forty"), "no numbers");
    }
}

#[test]
fn a_failure_on_an_input_that_the_validator_refuses_says_so() {
    let desk = desk();
    desk.write("problems/sum/validator.c", VALIDATOR);
    let site = Site::of(&desk, &[]);
    let warning =
        |source, input| run(&site, "sum", source, input)["report"]["input_warning"].take();
    let fails = "int main(void) { return 1; }";
    assert_has(&warning(fails, "400 2"), "a is too large");
    assert!(warning(fails, "40 2").is_null() && warning(SUM_IN_C, "400 2").is_null());
}
