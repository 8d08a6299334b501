//! The student's own cases: `add-test --answer`, `cases`, `--verbose`, and what `stress` finds.

use crate::common::{Desk, MANIFEST, lacks, skips_slow_test};

const RIGHT: &str =
    "import sys\nprint('seen', file=sys.stderr)\nprint(sum(map(int, input().split())))\n";
const WRONG_FROM_SEVEN: &str = "a, b = map(int, input().split())\nprint(a + b if a < 7 else 0)\n";
const GENERATOR: &str = "import sys\nprint(int(sys.argv[1]) % 10, 1)\n";

/// With a problem as a contest site gives it: limits and one sample.
fn desk() -> Desk {
    let desk = Desk::new().sharing_cache();
    desk.write("problems/sum/problem.toml", MANIFEST)
        .write("problems/sum/samples/1.in", "1 2\n")
        .write("problems/sum/samples/1.out", "3\n")
        .write("right.py", RIGHT)
        .write("wrong.py", WRONG_FROM_SEVEN)
        .write("gen.py", GENERATOR)
        .write("in.txt", "8 1\r\n")
        .write("out.txt", "\u{feff}9\r\n");
    desk
}

#[test]
fn a_case_needs_no_reference_and_is_run_by_test_alone() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = desk();
    desk.agon(&["add-test", "sum", "in.txt"]).exits(2).says("--answer FILE or --own");
    desk.agon(&["add-test", "sum", "in.txt", "--answer", "out.txt"]).exits(0).says("own/1");
    desk.agon(&["add-test", "sum", "in.txt", "--own"]).exits(0).says("own/2");
    desk.agon(&["test", "sum", "right.py"])
        .exits(0)
        .says("1/1 samples passed · 1/1 of your cases passed · 1 input has no answer");
    let report = desk.agon(&["test", "sum", "wrong.py", "--json"]).exits(1).json();
    assert_eq!(report["failure"]["test"], "own/1");
    assert_eq!(report["tests"][2]["written"]["output"], "0\n");
    desk.agon(&["submit", "sum", "wrong.py"]).exits(0);
    desk.agon(&["test", "sum", "wrong.py", "--exam"]).exits(0);

    let left = desk.agon(&["cases", "sum", "--remove", "1", "--json"]).exits(0).json();
    assert_eq!(
        left,
        serde_json::json!([{"name": "2", "input": "8 1\n", "answer": null, "is_cut": false}])
    );
    desk.agon(&["test", "sum", "wrong.py"]).exits(0);
    desk.agon(&["cases", "sum", "--remove", "../1"]).exits(2).says("no case");
}

#[test]
fn a_source_with_no_problem_has_cases_too() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = Desk::new().sharing_cache();
    desk.write("a.py", WRONG_FROM_SEVEN).write("b.py", RIGHT).write("x", "8 1").write("y", "9");
    desk.agon(&["add-test", "a.py", "x", "--answer", "y"]).exits(0);
    desk.agon(&["test", "a.py"]).exits(1).says("0/1 of your cases passed");
    desk.agon(&["test", "b.py"]).exits(2).says("no tests");
}

#[test]
fn verbose_shows_what_a_passing_test_wrote() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = desk();
    assert!(!desk.agon(&["test", "sum", "right.py"]).exits(0).stdout.contains("seen"));
    desk.agon(&["test", "sum", "right.py", "--verbose"])
        .exits(0)
        .says("Your output 3 Your standard error seen");
}

#[test]
fn a_faulty_case_is_not_held_against_the_solution() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = desk();
    desk.write("problems/sum/solutions/reference.py", RIGHT)
        .write("problems/sum/validator.py", "import sys\nsys.exit(len(input().split()) != 2)\n")
        .write("three.txt", "1 1 1\n")
        .write("ten.txt", "10\n");
    for (input, kind) in [("in.txt", "own-case-misanswered"), ("three.txt", "own-case-invalid")] {
        desk.agon(&["add-test", "sum", input, "--answer", "ten.txt"]).exits(0);
        let report = desk.agon(&["test", "sum", "right.py", "--json"]).exits(1).json();
        assert_eq!(report["diagnosis"][0]["kind"], kind);
        assert!(report["counterexample"].is_null(), "{report}");
        desk.agon(&["cases", "sum", "--remove", "1"]).exits(0);
    }
}

#[test]
fn what_stress_finds_with_own_programs_is_run_by_test() {
    if skips_slow_test() || lacks(&["python3"]) {
        return;
    }
    let tools = ["--generator", "gen.py", "--brute", "right.py", "--duration", "60s"];
    for target in [&["sum", "wrong.py"][..], &["wrong.py"]] {
        let desk = desk();
        for flag in ["--no-diagnose", "--seed=7"] {
            desk.agon(&[&["stress", flag], target, &tools].concat()).exits(1).says("as own/1");
        }
        let report = desk.agon(&[&["test", "--json"], target].concat()).exits(1).json();
        assert_eq!(report["failure"]["input"]["lines"][0]["text"], "7 1");
        desk.write("wrong.py", RIGHT);
        desk.agon(&[&["test"], target].concat()).exits(0).says("1/1 of your cases passed");
    }
}

#[test]
fn a_brute_force_that_fails_a_sample_is_not_trusted() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = desk();
    desk.write("zero.py", "print(0)\n");
    desk.agon(&["stress", "sum", "right.py", "--generator", "gen.py", "--brute", "zero.py"])
        .exits(2)
        .says("zero.py: this solution cannot be trusted, since it is wrong on sample/1");
    desk.agon(&["stress", "sum", "right.py", "--generator", "gen.py"]).exits(2).says("--brute");
}

#[test]
fn an_own_generator_works_with_a_bundled_problem_s_reference_and_validator() {
    if lacks(&["python3", "rustc"]) {
        return;
    }
    let desk = Desk::new().sharing_cache();
    desk.write("gen.py", "print(1)\nprint(3)\nprint(9, 7, 5)\n")
        .write("lose.py", "print('LOSE')\n");
    let args = ["stress", "nim", "lose.py", "--generator", "gen.py", "--duration", "60s"];
    desk.agon(&[&args[..], &["--no-diagnose"]].concat()).exits(1);
    let case = &desk.agon(&["cases", "nim", "--json"]).json()[0];
    assert_eq!(case["input"], "1\n3\n9 7 5\n");
    assert!(case["answer"].as_str().unwrap().starts_with("WIN"), "{case}");
}

#[test]
fn an_interactor_that_reads_an_answer_rules_on_no_case_without_one() {
    if lacks(&["python3"]) {
        return;
    }
    let interactor = "import sys\nprint(open(sys.argv[1]).read().strip(), flush=True)\n\
        sys.exit(42 if input() == open(sys.argv[2]).read().strip() else 43)\n";
    let desk = desk();
    desk.write("problems/sum/problem.toml", format!("{MANIFEST}protocol = 'icpc'\n"))
        .write("problems/sum/interactor.py", interactor);
    desk.agon(&["add-test", "sum", "in.txt", "--own"]).exits(0);
    desk.agon(&["add-test", "sum", "in.txt", "--answer", "out.txt"]).exits(0);
    let report = desk.agon(&["test", "sum", "right.py", "--json"]).exits(0).json();
    assert_eq!([1, 2].map(|at| report["tests"][at]["verdict"].clone()), ["RAN", "AC"]);
    assert_eq!(report["tests"][1]["written"]["output"], "< 8 1\n> 9");
}
