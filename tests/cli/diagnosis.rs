//! Counterexamples, named mistakes, crash lines and slips, on a coach's problem that the judge knows
//! nothing special about.

use serde_json::Value;

use crate::common::{Desk, first_or_all, lacks, repository, skips_slow_test};

const MANIFEST: &str = r#"title = "Sums"
time_limit = "1s"
memory_limit = "256MiB"
"#;
pub const VALIDATOR: &str = r#"#include <stdio.h>
int main(void) {
    long t, n, a;
    if (scanf("%ld", &t) != 1 || t < 1) return 1;
    while (t--) {
        if (scanf("%ld", &n) != 1 || n < 1) return 1;
        while (n--) if (scanf("%ld", &a) != 1 || a < 0) return 1;
    }
    return scanf("%ld", &a) != EOF;
}"#;
const GENERATOR: &str = r#"#include <stdio.h>
#include <stdlib.h>
int main(int argc, char **argv) {
    srand(atoi(argv[1]));
    int n = 1 + rand() % 9;
    printf("1\n%d\n", n);
    while (n--) printf("%d%c", rand() % 50, n ? ' ' : '\n');
}"#;
const ADD: &str = "sum += a;";
const PRINT: &str = r#"printf("SUM %ld\n", sum);"#;

/// A solution whose `step` is on line 7 and whose `print` is on line 9.
fn solution(step: &str, print: &str) -> String {
    format!(
        "#include <stdio.h>
int main(void) {{
    long t, n, a, few[4] = {{0}};
    for (scanf(\"%ld\", &t); t--;) {{
        long sum = 0;
        for (scanf(\"%ld\", &n); n-- && scanf(\"%ld\", &a);) {{
            {step}
        }}
        {print}
    }}
}}
"
    )
}

/// Stored tests only, of which the last has 300 cases and a few huge numbers.
fn desk() -> Desk {
    let desk = Desk::new().sharing_cache();
    let case = |index: u64| {
        let number = |at: u64| {
            if index == 211 && at == 2 { 987_654_321_987 } else { (index * 7 + at * 3) % 90 }
        };
        let numbers: Vec<_> = (0..3 + index % 5).map(|at| number(at).to_string()).collect();
        format!("{}\n{}\n", numbers.len(), numbers.join(" "))
    };
    desk.write("sums/problem.toml", MANIFEST)
        .write("sums/validator.c", VALIDATOR)
        .write("sums/solutions/reference.c", solution(ADD, PRINT))
        .write("sums/solutions/ors.c", solution("sum |= a;", PRINT))
        .write(
            "sums/solutions/expected.toml",
            "[\"ors.c\"]\nverdict = \"WA\"\nmistake = \"You OR them.\"\n",
        )
        .write("sums/samples/1.in", "3\n2\n1 2\n1\n4\n1\n8\n")
        .write("sums/tests/1.in", format!("300\n{}", (0..300).map(case).collect::<String>()));
    desk
}

fn diagnosed(desk: &Desk, step: &str, print: &str) -> Value {
    desk.write("mine.c", solution(step, print))
        .agon(&["submit", "sums", "mine.c", "--json"])
        .exits(1)
        .json()
}

fn kinds(report: &Value) -> Vec<&str> {
    report["diagnosis"]
        .as_array()
        .into_iter()
        .flatten()
        .map(|one| one["kind"].as_str().unwrap())
        .collect()
}

#[test]
fn a_known_mistake_is_named_and_its_input_shrunk_to_one_case() {
    let report = diagnosed(&desk(), "sum = a | sum;", PRINT);
    assert_eq!(report["counterexample"]["input"], "1\n2\n1 1\n");
    assert_eq!(report["counterexample"]["expected"], "SUM 2\n");
    assert_eq!(report["counterexample"]["output"], "SUM 1\n");
    assert_eq!(report["diagnosis"][0]["message"], "You OR them.");
}

#[test]
fn a_mistake_that_only_looks_alike_is_not_named() {
    // It too prints 1 for the counterexample above.
    let report = diagnosed(&desk(), "sum = sum & a ? (a > sum ? a : sum) : sum + a;", PRINT);
    assert_eq!(report["counterexample"]["output"], "SUM 1\n");
    assert_eq!(kinds(&report), [""; 0]);
}

#[test]
fn an_overflow_is_traced_to_the_edge_of_its_type() {
    let report = diagnosed(&desk(), "sum += (int)a;", PRINT);
    assert_eq!(report["counterexample"]["input"], "1\n1\n2147483648\n");
    assert_eq!(kinds(&report), ["overflow"]);
}

#[test]
fn a_crash_and_a_hidden_fault_get_their_line() {
    let desk = desk();
    let crash = diagnosed(&desk, "sum += a + (t / a > 999);", PRINT);
    assert_eq!((&crash["verdict"], kinds(&crash)), (&"RE".into(), vec!["crash"]));
    assert_eq!(crash["diagnosis"][0]["line"], 7);
    assert!(
        crash["diagnosis"][0]["message"]
            .as_str()
            .unwrap()
            .starts_with("mine.c, line 7: a division")
    );

    let hidden = diagnosed(&desk, "sum += a + (n > 3 && few[n] != 12345);", PRINT);
    assert!(
        kinds(&hidden).contains(&"undefined-behaviour") || hidden["verdict"] == "RE",
        "{hidden}"
    );
    assert_eq!(hidden["diagnosis"][0]["line"], 7);
}

#[test]
fn traces_give_the_line_in_python_java_and_javascript() {
    if lacks(&["python3", "javac", "node"]) {
        return;
    }
    let desk = desk();
    let sources = [
        ("λύση μου.py", "a = []\nprint(a[1])\n"),
        (
            "mine.java",
            "class A { public static void main(String[] a) {\nSystem.out.println(a[1]); } }\n",
        ),
        ("mine.js", "const a = [];\nconsole.log(a[1].b);\n"),
    ];
    for (name, text) in first_or_all(1, sources) {
        desk.write(name, text)
            .agon(&["test", "sums", name, "--exam"])
            .exits(1)
            .says(&format!("{name}:2:"));
    }
}

#[test]
fn slips_are_named() {
    let desk = desk();
    let slips = [
        (r#"printf("sum %ld\n", sum);"#, "letter-case"),
        (r#"printf("Result: SUM %ld\n", sum);"#, "extra-text"),
        (r#"printf("t is %ld\nSUM %ld\n", t, sum);"#, "extra-text"),
        (r#"printf("SUM %ld\n", sum); break;"#, "first-case-only"),
        (r#"fprintf(fopen("sums.out", "a"), "SUM %ld\n", sum);"#, "wrote-to-file"),
    ];
    for (print, kind) in slips {
        assert_eq!(kinds(&diagnosed(&desk, ADD, print)), [kind], "{print}");
    }
}

#[test]
fn diagnosis_changes_no_verdict_and_an_exam_reveals_nothing() {
    let desk = desk();
    let full = diagnosed(&desk, "sum += (int)a;", PRINT);
    let plain = desk.agon(&["submit", "sums", "mine.c", "--json", "--no-diagnose"]).exits(1).json();
    assert_eq!((&full["verdict"], &full["subtasks"]), (&plain["verdict"], &plain["subtasks"]));
    assert!(plain.get("counterexample").is_none() && plain.get("diagnosis").is_none());

    desk.write("sums/problem.toml", format!("{MANIFEST}feedback = \"exam\"\n"));
    let exam = desk.agon(&["submit", "sums", "mine.c", "--json"]).exits(1).json();
    assert_eq!((&exam["verdict"], exam["tests"].as_array().unwrap().len()), (&"WA".into(), 1));
    assert!(
        ["failure", "counterexample", "diagnosis"].iter().all(|field| exam.get(field).is_none()),
        "{exam}"
    );
    desk.agon(&["stress", "sums", "mine.c"]).exits(2).says("exam");
}

#[test]
fn a_saved_counterexample_is_tried_again_and_can_become_a_test() {
    let desk = desk();
    diagnosed(&desk, "sum += (int)a;", PRINT);
    desk.agon(&["test", "sums", "mine.c"])
        .exits(0)
        .says("earlier attempts still fails")
        .says("2147483648");
    desk.agon(&["add-test", "sums"]).exits(0);
    assert_eq!(desk.read("sums/tests/found-1.in"), "1\n1\n2147483648\n");
    desk.agon(&["add-test", "sums"]).exits(2).says("same input");
    desk.write("bad.in", "1\n1\n-5\n")
        .agon(&["add-test", "sums", "bad.in"])
        .exits(2)
        .says("validator rejects");
}

#[test]
fn stress_finds_what_the_tests_miss_and_repeats_itself() {
    let desk = desk();
    desk.write("sums/generators/lists.c", GENERATOR)
        .write("sums/problem.toml", format!("{MANIFEST}generate = [\"lists {{1..2}}\"]\n"))
        .write("mine.c", solution("sum += a + (n == 8);", PRINT));
    let stress = |flags: &[&str]| {
        desk.agon(&[&["stress", "sums", "mine.c", "--json"], flags].concat()).exits(1).json()
    };
    assert_eq!(stress(&[])["counterexample"]["input"], "1\n9\n0 0 0 0 0 0 0 0 0\n");
    let found = ["-j1", "-j4"].map(|jobs| {
        std::fs::remove_dir_all(desk.path("home/data/counterexamples")).unwrap();
        stress(&["--no-diagnose", "--seed", "7", jobs])["counterexample"].clone()
    });
    assert_eq!(found[0], found[1]);
    let right = desk
        .agon(&["stress", "sums", "sums/solutions/reference.c", "--tries", "30", "--json"])
        .exits(0)
        .json();
    assert!(right["verdict"].is_null() && right["tries"].as_u64() >= Some(30));
}

#[test]
fn stress_works_from_the_users_own_programs() {
    let desk = desk();
    desk.write("gen.c", GENERATOR)
        .write("brute.c", solution(ADD, PRINT))
        .write("mine.c", solution("sum ^= a;", PRINT));
    let own = ["stress", "mine.c", "--generator", "gen.c", "--brute", "brute.c", "--json"];
    let report =
        desk.agon(&[&own[..], &["--validator", "sums/validator.c"]].concat()).exits(1).json();
    assert_eq!(report["counterexample"]["input"], "1\n2\n1 1\n");
    desk.write("gen.c", "int main(void) { return 4; }")
        .agon(&own)
        .exits(2)
        .says("gen.c")
        .says("exit code 4");
}

#[test]
fn a_mistake_is_named_whichever_move_the_program_prefers() {
    if skips_slow_test() || lacks(&["python3", "g++"]) {
        return;
    }
    let last_pile_first = repository("bench/diagnosis/bugs/misere--normal-nim.cpp");
    Desk::new().agon(&["submit", "misere", &last_pile_first]).exits(1).says("You play normal Nim");
}
