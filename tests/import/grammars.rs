//! Checktestdata grammars, and the validators that Agon cannot run.

use crate::common::{Desk, SUM_IN_C};
use crate::icpc::{import, package, submit, wrong_if};

const GRAMMAR: &str = "\u{feff}# δύο αριθμοί\r\nINT(3,1000) SPACE\r\nINT(5,1000) NEWLINE\r\n";

fn with_grammar(grammar: &str) -> Desk {
    let desk = package("name: Sum\n", &[("sample/1", 3, 5), ("secret/1", 900, 800)]);
    desk.write("p/submissions/accepted/sum.c", SUM_IN_C)
        .write("p/input_validators/η μορφή.ctd", grammar);
    desk
}

#[test]
fn a_grammar_is_kept_and_checks_tests_and_counterexamples() {
    let desk = with_grammar(GRAMMAR);
    import(&desk);
    let manifest = desk.read("n/problem.toml");
    assert!(manifest.contains("validator = \"validator.ctd\"\n") && !manifest.contains("left_out"));
    // It is also found without the key.
    desk.write("n/problem.toml", manifest.replace("validator = \"validator.ctd\"\n", ""));
    desk.agon(&["verify", "n"]).exits(0);

    assert_eq!(submit(&desk, "wrong.c", &wrong_if("a != 3"))["verdict"], "WA");
    let report = desk.agon(&["submit", "n", "wrong.c", "--json"]).json();
    let input = report["counterexample"]["input"].as_str().unwrap();
    let numbers: Vec<u32> = input.split_whitespace().map(|n| n.parse().unwrap()).collect();
    assert!(matches!(numbers[..], [4..900, 5..800]), "{input}");

    desk.write("n/tests/2.in", "7 4\n").write("n/tests/2.out", "11\n");
    let rejection = "line 1: 4 is not between 5 and 1000 (validator.ctd, line 3)";
    desk.agon(&["verify", "n"]).exits(1).says(rejection);
    desk.agon(&["verify", "n", "--lang", "el"]).exits(1).says("το 4 δεν είναι από 5 έως 1000");
    desk.write("n/validator.ctd", "INT(3,1000) SPACE\nINT(1,n) NEWLINE\n");
    let verified = desk.agon(&["verify", "n"]).exits(1).says("validator.ctd");
    verified.says("n is used before it has a value").says("2 | INT(1,n) NEWLINE");
}

#[test]
fn validators_that_cannot_run_are_recorded_and_survive_an_export() {
    let desk = with_grammar(GRAMMAR);
    desk.write("p/input_validators/broken.ctd", "SPACE\nINT(1 2)")
        .write("p/input_validators/more.viva", "<x>;")
        .write("p/input_validators/script", "#!/usr/bin/perl\nexit 42;\n")
        .write("p/input_validators/old.ctd.tooslow", "EOF")
        .write("p/input_validators/old.py.bak", "exit(43)")
        .write("p/input_validators/README", "Notes.\n");
    let notes = import(&desk)["notes"].to_string();
    assert!(
        notes.contains("broken.ctd is left out, because it does not work: broken.ctd:2"),
        "{notes}"
    );
    let left_out = "validators_left_out = [\"script\", \"broken.ctd\", \"more.viva\"]";
    assert!(desk.read("n/problem.toml").contains(left_out));
    desk.agon(&["verify", "n"]).exits(0).says("left out (script, broken.ctd, more.viva)");

    desk.agon(&["export", "n", "out", "--format", "icpc"]).exits(0);
    assert!(desk.read("out/input_validators/grammar1.ctd").ends_with("INT(5,1000) NEWLINE\n"));
    desk.agon(&["import", "out", "back"]).exits(0);
    let manifest = desk.read("back/problem.toml");
    assert!(manifest.contains("validator = \"validator.ctd\"") && manifest.contains(left_out));
    desk.agon(&["export", "n", "cms", "--format", "cms"])
        .exits(0)
        .says("validator.ctd is left out");
}

#[test]
fn the_stand_in_of_an_export_is_not_taken_for_a_validator() {
    let desk = Desk::with_sum().sharing_cache();
    desk.write("sum/solutions/reference.c", SUM_IN_C);
    desk.agon(&["export", "sum", "out", "--format", "icpc"]).exits(0).says("accepts every input");
    desk.agon(&["import", "out", "back"]).exits(0);
    assert!(!desk.read("back/problem.toml").contains("validator"));
}
