//! `agon verify` finds each fault that is put into a small sound problem, and nothing else.

use serde_json::Value;

use crate::common::{Desk, MANIFEST, first_or_all, skips_slow_test};
use crate::sums::{ADD, add_test, column, configure, in_c, solution};

const LAYOUT: &str = r#"
[bounds]
a = "1..100"
[[subtask]]
name = "small"
points = 40
bounds = { a = "..9" }
generate = ["pair 1", "pair 9"]
[[subtask]]
name = "full"
points = 60
needs = ["small"]
generate = ["pair 100"]
"#;
const GENERATOR: &str = r#"printf("%s 1\n", argv[1]);"#;
const VALIDATOR: &str = r#"
    long least, most, a, b; char end;
    sscanf(getenv("AGON_BOUNDS"), "a=%ld..%ld", &least, &most);
    if (scanf("%ld %ld%c", &a, &b, &end) != 3) return 1;
    if (getchar() != EOF) return 1;
    if (a < least || a > most) return fputs("a is out of range", stderr), 1;
    printf("a=%ld..%ld\n", a, a);"#;
const CHECKER: &str = r#"
    long found, wanted; char extra;
    FILE *output = fopen(argv[2], "r");
    fscanf(fopen(argv[3], "r"), "%ld", &wanted);
    if (fscanf(output, "%ld", &found) != 1) return 1;
    if (fscanf(output, " %c", &extra) == 1) return 1;
    return found != wanted;"#;
const EXPECTED: &str = "[\"wrong.c\"]\nverdict = \"WA\"\npasses = [\"small\"]\nscore = 40\n";

fn sound() -> Desk {
    with_sound_problem(Desk::new().sharing_cache())
}

/// For a test that counts or times checks, which another's success would let Agon skip.
fn sound_with_own_cache() -> Desk {
    with_sound_problem(Desk::new())
}

fn with_sound_problem(desk: Desk) -> Desk {
    configure(&desk, LAYOUT);
    add_test(&desk, "samples/1", 2, 3);
    desk.write("sum/generators/pair.c", in_c(GENERATOR))
        .write("sum/validator.c", in_c(VALIDATOR))
        .write("sum/solutions/reference.c", solution(ADD))
        .write("sum/solutions/wrong.c", solution(&format!("a %= 10; {ADD}")))
        .write("sum/solutions/expected.toml", EXPECTED);
    desk
}

fn with_checker() -> Desk {
    let desk = sound();
    desk.write("sum/checker.c", in_c(CHECKER));
    desk
}

#[track_caller]
fn edit(desk: Desk, file: &str, from: &str, to: &str) -> Desk {
    let path = format!("sum/{file}");
    assert!(desk.read(&path).contains(from), "no {from:?} in {file}");
    desk.write(&path, desk.read(&path).replace(from, to));
    desk
}

#[track_caller]
fn verification(desk: &Desk, code: i32) -> Value {
    desk.agon(&["verify", "sum", "--json"]).exits(code).json()["problems"][0].take()
}

/// Requires findings of this kind alone, each with the file and a fix, and one with the `cause`.
#[track_caller]
fn finds(desk: &Desk, kind: &str, file: &str, cause: &str) {
    let findings = &verification(desk, 1)["findings"];
    for finding in findings.as_array().unwrap() {
        assert_eq!([&finding["kind"], &finding["file"]], [kind, &format!("sum/{file}")]);
        assert!(finding["message"].as_str().unwrap().contains('\n'), "no fix in {finding}");
    }
    assert!(column(findings, "message").contains(cause), "{findings:#}");
}

/// A right solution that takes this much CPU time on the largest test.
fn spinning(milliseconds: u32) -> String {
    solution(&format!("while (a == 100 && clock() < {milliseconds} * 1000); {ADD}"))
}

#[test]
fn a_sound_problem_gets_its_table_of_solutions() {
    let desk = with_checker();
    let solutions = &verification(&desk, 0)["solutions"];
    assert_eq!(column(solutions, "name"), "reference.c wrong.c");
    assert_eq!(column(&solutions[1]["subtasks"], "verdict"), "AC WA");
    desk.agon(&["verify", "sum"]).exits(0).says("sound").says("small full").says("wrong.c");
}

#[test]
fn only_what_has_changed_is_checked_again() {
    let desk = sound_with_own_cache();
    desk.write("sum/checker.c", in_c(CHECKER));
    let first = verification(&desk, 0);
    assert_eq!(first["checks_unchanged"], 0);
    let second = verification(&desk, 0);
    assert_eq!(second["checks_run"], 0);
    assert_eq!(second["checks_unchanged"], first["checks_run"]);
    desk.agon(&["verify", "sum"]).says("unchanged checks skipped");
    let desk = edit(desk, "solutions/wrong.c", "%= 10", "%= 11");
    assert_eq!(verification(&desk, 0)["checks_run"], 1);
}

#[test]
fn a_changed_declaration_is_not_hidden_by_an_earlier_success() {
    let desk = sound();
    verification(&desk, 0);
    let desk = edit(desk, "solutions/expected.toml", "score = 40", "score = 60");
    finds(&desk, "solution-score", "solutions/wrong.c", "it scores 40");
}

#[test]
fn an_input_that_breaks_its_subtasks_bounds() {
    let desk = sound();
    desk.write("sum/tests/small/big.in", "10 0\n")
        .write("sum/solutions/wrong.c", solution(&format!("a %= 11; {ADD}")));
    finds(&desk, "invalid-input", "tests/small/big.in", "a is out of range");
}

#[test]
fn a_bound_that_no_test_reaches() {
    let desk = edit(sound(), "problem.toml", "pair 100", "pair 99");
    finds(&desk, "bound-not-reached", "problem.toml", "a = 100; the nearest is 99");
}

#[test]
fn a_needed_subtasks_values_beyond_a_bound_neither_reach_nor_hide_it() {
    let narrower = "[\"pair 100\", \"pair 10\"]\nbounds = { a = \"10..\" }";
    let desk = edit(sound(), "problem.toml", "[\"pair 100\"]", narrower);
    verification(&desk, 0);
    let desk = edit(desk, "problem.toml", "\"10..\"", "\"5..\"");
    finds(&desk, "bound-not-reached", "problem.toml", "a = 5; the nearest is");
}

#[test]
fn a_bound_that_the_validator_ignores() {
    let desk = edit(sound(), "problem.toml", "a = \"1..100\"", "a = \"1..100\"\nb = \"1..3\"");
    finds(&desk, "bound-not-checked", "validator.c", "“b”");
}

#[test]
fn a_duplicate_test() {
    let desk = edit(sound(), "problem.toml", "\"pair 100\"", "\"pair 100\", \"pair 9\"");
    finds(&desk, "duplicate-test", "problem.toml", "small/pair-2");
}

#[test]
fn a_generator_seeded_by_the_clock() {
    let desk =
        edit(sound(), "generators/pair.c", r#"1\n", argv[1]"#, r#"%ld\n", argv[1], time(0)"#);
    finds(&desk, "generator-not-deterministic", "generators/pair.c", "two different tests");
}

#[test]
fn a_generator_or_a_reference_that_fails() {
    let desk = edit(sound(), "generators/pair.c", "printf", "return 5; printf");
    finds(&desk, "generator-failed", "generators/pair.c", "pair 1");
    let desk = edit(sound(), "solutions/reference.c", "printf", "if (a == 9) abort(); printf");
    finds(&desk, "reference-failed", "solutions/reference.c", "small/pair-2");
}

#[test]
fn a_program_that_does_not_compile() {
    for file in first_or_all(1, ["validator.c", "checker.c", "solutions/wrong.c"]) {
        let desk = edit(with_checker(), file, "int main", "itn main");
        finds(&desk, "tool-does-not-compile", file, "itn");
    }
}

#[test]
fn a_generated_test_that_is_not_the_pinned_one() {
    let desk = sound();
    desk.agon(&["verify", "sum", "--pin"]).exits(0);
    let desk = edit(desk, "generators/pair.c", "%s 1", "%s 2");
    finds(&desk, "pin-differs", "hashes.toml", "--pin");
}

#[test]
fn a_sample_that_disagrees_with_the_reference() {
    let desk = edit(sound(), "samples/1.out", "5", "6");
    finds(&desk, "answer-disagrees", "samples/1.out", "expected “6”, found “5”");
}

#[test]
fn a_stored_answer_that_disagrees_with_the_reference() {
    let desk = sound();
    desk.write("sum/tests/full/1.in", "50 1\n").write("sum/tests/full/1.ans", "52\n");
    finds(&desk, "answer-disagrees", "tests/full/1.ans", "expected “52”, found “51”");
}

#[test]
fn a_solution_that_misses_its_declared_verdict() {
    let desk = edit(sound(), "solutions/expected.toml", "WA", "RE");
    finds(&desk, "solution-verdict", "solutions/wrong.c", "gets WA on test full/pair-1");
    desk.write("sum/solutions/expected.toml", "");
    finds(&desk, "solution-verdict", "solutions/wrong.c", "declared AC");
}

#[test]
fn a_solution_that_misses_its_declared_subtasks() {
    let desk = edit(sound(), "solutions/expected.toml", "[\"small\"]", "[]");
    finds(&desk, "solution-subtasks", "solutions/wrong.c", "it passes [small]");
}

#[test]
fn a_wrong_solution_that_the_tests_let_through() {
    let desk = edit(sound(), "solutions/wrong.c", "a %= 10", "a += a == 50");
    finds(&desk, "wrong-solution-passes", "solutions/wrong.c", "declared WA");
}

#[test]
fn a_checker_that_accepts_junk() {
    let cases = [
        ("!= 1) return 1", "!= 1) return 0", "nothing in it"),
        ("== 1) return 1", "== 1) return found != wanted", "extra tokens"),
        ("found != wanted", "found < wanted", "huge numbers"),
    ];
    for (from, to, cause) in first_or_all(1, cases) {
        let desk = edit(with_checker(), "checker.c", from, to);
        finds(&desk, "checker-accepts-junk", "checker.c", cause);
    }
}

#[test]
fn a_checker_that_accepts_a_truncated_output() {
    let desk = Desk::with_sum();
    let lenient = r#"char text[99] = ""; fread(text, 1, 98, fopen(argv[2], "r"));
        return strcmp(text, "3 3\n") && strcmp(text, "3");"#;
    desk.write("sum/tests/1.out", "3 3\n").write("sum/checker.c", in_c(lenient));
    finds(&desk, "checker-accepts-junk", "checker.c", "last token missing");
}

#[test]
fn a_checker_that_crashes_on_junk() {
    let desk = edit(with_checker(), "checker.c", "!= 1) return 1", "!= 1) abort()");
    finds(&desk, "checker-crashes-on-junk", "checker.c", "SIGABRT");
}

#[test]
fn a_checker_that_rejects_the_stored_answer() {
    let desk = Desk::with_sum();
    desk.write("sum/checker.c", in_c("fputs(\"never\", stderr); return 1;"));
    finds(&desk, "answer-rejected", "tests/1.out", "never");
}

#[test]
fn a_validator_that_accepts_spoiled_input() {
    let desk = edit(sound(), "validator.c", "if (getchar() != EOF) return 1;", "");
    finds(&desk, "validator-accepts-junk", "validator.c", "extra tokens");
}

#[test]
fn points_that_do_not_add_up() {
    let desk = edit(sound(), "problem.toml", "points = 60", "points = 50");
    finds(&desk, "points-do-not-add-up", "problem.toml", "add up to 90, not 100");
}

#[test]
fn a_time_limit_too_near_a_right_solution() {
    let desk = edit(sound_with_own_cache(), "problem.toml", "\"1s\"", "\"500ms\"");
    desk.write("sum/solutions/plodding.c", spinning(390));
    finds(&desk, "time-limit-tight", "problem.toml", "Set time_limit = \"1 s\"");
    verification(&edit(desk, "problem.toml", "\"500ms\"", "\"1 s\""), 0);
}

#[test]
fn a_time_limit_too_near_a_slow_solution() {
    if skips_slow_test() {
        return;
    }
    let desk = edit(sound_with_own_cache(), "problem.toml", "\"1s\"", "\"400ms\"");
    let declared = format!("{EXPECTED}[\"slow.c\"]\nverdict = \"TLE\"\npasses = [\"small\"]\n");
    desk.write("sum/solutions/slow.c", spinning(450));
    desk.write("sum/solutions/expected.toml", declared);
    finds(&desk, "time-limit-loose", "problem.toml", "Set time_limit = \"200 ms\"");
    verification(&edit(desk, "problem.toml", "\"400ms\"", "\"200 ms\""), 0);
}

#[test]
fn a_solution_just_past_the_limit_is_told_why_it_fails() {
    if skips_slow_test() {
        return;
    }
    let desk = edit(sound_with_own_cache(), "problem.toml", "\"1s\"", "\"400ms\"");
    desk.write("sum/solutions/slow.c", spinning(450));
    assert!(verification(&desk, 1)["findings"].to_string().contains("still running after 400 ms"));
}

#[test]
fn the_table_says_when_a_sample_stopped_a_solution() {
    let desk = Desk::with_sum();
    add_test(&desk, "samples/1", 2, 3);
    desk.write("sum/solutions/wrong.c", solution(&format!("a++; {ADD}")));
    desk.agon(&["verify", "sum"]).exits(1).says("WA on a sample, unexpected");
}

#[test]
fn a_problem_that_does_not_load_hides_no_other() {
    let desk = Desk::with_sum();
    desk.write("other/problem.toml", MANIFEST);
    let ran = desk.agon(&["verify", "other", "sum", "--json"]).exits(2).says("has no tests");
    assert_eq!([&ran.json()["sound"], &ran.json()["problems"][0]["sound"]], [false, true]);
}
