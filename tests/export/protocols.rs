//! Each adapter, between each pair of protocols.

use crate::common::{Desk, MANIFEST, Ran, lacks, skips_slow_test};
use crate::{export, names, shell, with_subtasks};

/// Builds a program of an ICPC package as `FOLDER/run`, as a judge would.
fn build(desk: &Desk, folder: &str) {
    let script = "if [ -f build ]; then ./build; elif [ -f validator.c ]; then cc -o run validator.c; \
        else cp validator.py run; chmod +x run; fi";
    shell(desk, &format!("cd {folder} && {script}"), "").exits(0);
}

/// The exit code, and the files that the output validator left.
fn ask_icpc(desk: &Desk, test: &str, flags: &str, output: &str) -> (i32, Vec<String>) {
    let call = format!(
        "rm -rf said; mkdir said; icpc/output_validators/validator/run {test}.in {test}.ans said/ {flags}"
    );
    let code = shell(desk, &call, output).code;
    let left = names(&desk.path("said")).into_iter();
    (
        code,
        left.map(|name| format!("{name}: {}", desk.read(&format!("said/{name}")).trim())).collect(),
    )
}

fn ask_cms(desk: &Desk, number: usize, output: &str) -> Ran {
    shell(
        desk.write("got", output),
        &format!("cms/check/checker cms/input/input{number}.txt cms/output/output{number}.txt got"),
        "",
    )
}

fn score(ran: &Ran) -> f64 {
    assert_eq!(ran.code, 0, "{ran:?}");
    ran.stdout.trim().parse().unwrap()
}

fn skeleton(kind: &str, language: &str) -> Desk {
    let desk = Desk::new();
    desk.agon(&["new", "p", "--kind", kind, "--language", language]).exits(0);
    // Stored tests spare the building of a generator.
    let manifest = desk.read("p/problem.toml");
    let kept: Vec<_> = manifest.lines().filter(|line| !line.starts_with("generate")).collect();
    desk.write("p/problem.toml", kept.join("\n"));
    for (name, input, answer) in [("small/1", "1\n5\n", "5 1\n"), ("full/1", "2\n-1 9\n", "9 2\n")]
    {
        desk.write(&format!("p/tests/{name}.in"), input)
            .write(&format!("p/tests/{name}.out"), answer);
    }
    std::fs::remove_dir_all(desk.path("p/solutions")).unwrap();
    desk
}

fn kit_programs_come_along(language: &str) {
    let desk = skeleton("checker", language);
    export(&desk, "p", "icpc", "icpc").exits(0);
    build(&desk, "icpc/input_validators/validator");
    let validate = |flags, input| {
        shell(&desk, &format!("icpc/input_validators/validator/run {flags}"), input).code
    };
    assert!(
        desk.read("icpc/data/secret/1-small/testdata.yaml")
            .contains("input_validator_flags: \"n=1..10 a=1..1000000000\"")
    );
    assert_eq!(
        [validate("", "1\n-5\n"), validate("n=1..10 a=1..9", "1\n-5\n"), validate("", "1\n5 \n")],
        [42, 43, 43]
    );

    build(&desk, "icpc/output_validators/validator");
    let ask = |output| ask_icpc(&desk, "icpc/data/secret/2-full/3-full-1", "70", output);
    let (code, left) = ask("9 1");
    assert_eq!((code, left[1].trim_end_matches(".0")), (42, "score.txt: 35"), "{left:?}");
    assert_eq!(ask("8 2"), (43, vec!["judgemessage.txt: 8 is not the largest".to_owned()]));
    assert_eq!((ask("9 2").0, ask("").0), (42, 43));
    assert_eq!(
        shell(&desk, "icpc/output_validators/validator/run missing missing said/", "").code,
        3
    );

    desk.agon(&["export", "p", "cms", "--format", "cms", "--lang", "el"]).exits(0);
    assert_eq!(
        ["9 2", "9 1", "8 2"].map(|output| score(&ask_cms(&desk, 4, output))),
        [1.0, 0.5, 0.0]
    );
    assert_eq!(ask_cms(&desk, 4, "9 2").stderr, "translate:success\n");
    let said = ask_cms(&desk, 4, "«\x1b»").says("αναμενόταν").stderr;
    assert!(!said.trim_end().contains(|c| c < ' ' || ('\x7f'..='\u{bf}').contains(&c)), "{said}");
}

fn an_interactor_becomes_a_manager(language: &str) {
    let desk = skeleton("interactive", language);
    export(&desk, "p", "cms", "cms").exits(0);
    assert!(desk.read("cms/task.yaml").contains("user_io: std_io"));
    let talk = |contestant: &str| {
        let setup = "rm -f up down; mkfifo up down; cp p/tests/full/1.in input.txt";
        score(&shell(
            &desk,
            &format!("{setup}; ({contestant}) <down >up & cms/check/manager up down <input.txt"),
            "",
        ))
    };
    assert_eq!(talk("echo '? 9'; read reply; [ $reply = YES ] && echo '! 9'"), 1.0);
    assert_eq!(talk("echo '! 8'"), 0.0);
    // The reply finds nobody to read it, which is not the judge's fault.
    assert_eq!(
        [talk("exec <&-; echo '? 9'"), talk("exec <&-; echo '? 9'; echo '! 9'")],
        [0.0, 1.0]
    );
}

/// `source` gives the score that the output names, in the protocol that its first own argument does.
fn other_protocols_are_translated(file: &str, source: &str) {
    for protocol in ["icpc", "cms"] {
        let desk = Desk::with_sum();
        let keys = format!(
            "protocol = \"{protocol}\"\nchecker = \"{file} {protocol}\"\n[bounds]\nn = \"1..9\"\n"
        );
        let subtask =
            "[[subtask]]\nname = \"s\"\npoints = 100\ntests = [\"1\"]\nbounds = { n = \"..5\" }\n";
        desk.write("sum/problem.toml", format!("{MANIFEST}{keys}{subtask}"))
            .write(&format!("sum/{file}"), source);
        if protocol == "icpc" {
            export(&desk, "sum", "cms", "cms").exits(0);
            assert_eq!(score(&ask_cms(&desk, 0, "1")), 1.0);
            assert_eq!(score(&ask_cms(&desk, 0, "0").says("n=1..5")), 0.0);
        } else {
            desk.agon(&["export", "sum", "icpc", "-f", "icpc", "--pass-fail"]).exits(0);
            build(&desk, "icpc/output_validators/validator");
            let ask = |output| ask_icpc(&desk, "icpc/data/secret/1-1", "", output);
            assert_eq!(ask("1"), (42, vec!["judgemessage.txt: n=1..5".to_owned()]));
            assert_eq!([ask("0.5").0, ask("0").0, ask("2").0], [43, 43, 3]);
        }
    }
}

#[test]
fn cpp_kit() {
    if !skips_slow_test() && !lacks(&["g++"]) {
        kit_programs_come_along("cpp");
        an_interactor_becomes_a_manager("cpp");
    }
}

#[test]
fn rust_kit() {
    if skips_slow_test() {
        return;
    }
    kit_programs_come_along("rust");
    an_interactor_becomes_a_manager("rust");
}

#[test]
fn python_kit() {
    if !lacks(&["python3"]) {
        kit_programs_come_along("python");
        an_interactor_becomes_a_manager("python");
    }
}

#[test]
fn a_python_checker_rules_only_once_it_has_ended() {
    if lacks(&["python3"]) {
        return;
    }
    let checker = "import os, sys, threading, time\nword = open(sys.argv[2]).read()\n\
        threading.Thread(target=lambda: (time.sleep(0.05), os._exit(int(word))) if word.isdigit() else 0).start()\n\
        assert word.isdigit()\n";
    let desk = Desk::with_sum();
    export(desk.write("sum/checker.py", checker), "sum", "icpc", "icpc").exits(0);
    build(&desk, "icpc/output_validators/validator");
    let codes =
        ["0", "1", "crash"].map(|output| ask_icpc(&desk, "icpc/data/secret/1-1", "", output).0);
    assert_eq!(codes, [42, 43, 3]);
}

#[test]
fn c_in_other_protocols() {
    let source = r#"#include <stdio.h>
        #include <stdlib.h>
        int main(int count, char** args) {
            char score[9];
            int is_icpc = args[4][0] == 'i';
            fscanf(is_icpc ? stdin : fopen(args[3], "r"), "%8s", score);
            fputs(getenv("AGON_BOUNDS"), stderr);
            puts(score);
            return is_icpc ? 42 + (score[0] == '0') : 0;
        }"#;
    other_protocols_are_translated("c.c", source);
}

#[test]
fn rust_in_other_protocols() {
    if skips_slow_test() {
        return;
    }
    let source = r#"fn main() {
        let args: Vec<_> = std::env::args().collect();
        let score = std::fs::read_to_string(if args[4] == "icpc" { "/dev/stdin" } else { &args[3] }).unwrap();
        eprintln!("{}", std::env::var("AGON_BOUNDS").unwrap());
        print!("{score}");
        if args[4] == "icpc" {
            std::process::exit(42 + i32::from(score == "0"));
        }
    }"#;
    other_protocols_are_translated("c.rs", source);
}

#[test]
fn python_in_other_protocols() {
    let source = "import os, sys\nis_icpc = sys.argv[4] == '''icpc'''\n\
        score = (sys.stdin if is_icpc else open(sys.argv[3])).read()\n\
        print(os.environ['AGON_BOUNDS'], end='\\n', file=sys.stderr)\nprint(score)\n\
        if __name__ == '__main__' and is_icpc:\n    sys.exit(42 + (score == '0'))\n";
    if !lacks(&["python3"]) {
        other_protocols_are_translated("c.py", source);
    }
}

#[test]
fn one_subtasks_own_arguments_do_not_cost_the_validator() {
    let desk = with_subtasks("points = 30\nvalidator_args = \"small\"", "points = 70");
    let validator = "#include <stdio.h>\nint main(int argc, char **argv) { int a; scanf(\"%d\", &a); \
                     return a > (argc > 1 && argv[1][0] == 's' ? 1 : 3); }\n";
    export(desk.write("sum/validator.c", validator), "sum", "icpc", "icpc").exits(0);
    let group = desk.read("icpc/data/secret/1-small/testdata.yaml");
    assert!(group.contains("input_validator_flags: \"small\""), "{group}");
    build(&desk, "icpc/input_validators/validator");
    let validate =
        |flags| shell(&desk, &format!("icpc/input_validators/validator/run {flags}"), "3 2\n").code;
    assert_eq!([validate("small"), validate("")], [43, 42]);
}
