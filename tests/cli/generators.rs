//! Small inputs from generators: their arguments, and the values that the kit draws.

use crate::common::{Desk, MANIFEST, lacks, repository};

/// It knows nothing of Agon, and seeds itself from its arguments, as testlib does.
const GENERATOR: &str = "#include <stdio.h>\n#include <stdlib.h>\n\
    int main(int count, char **args) {\n\
        unsigned seed = 0, n = atoi(args[1] + 3);\n\
        for (int i = 1; i < count; i++) for (char *c = args[i]; *c; c++) seed = seed * 31 + *c;\n\
        srand(seed);\n\
        printf(\"%u\\n\", n);\n\
        while (n--) printf(\"%d\\n\", rand() % 50);\n\
    }\n";

fn adding(term: &str) -> String {
    format!(
        "#include <stdio.h>\nint main(void) {{ int n, a, sum = 0; scanf(\"%d\", &n);\n\
         while (n-- && scanf(\"%d\", &a)) sum += {term};\nprintf(\"%d\\n\", sum); }}\n"
    )
}

#[test]
fn arguments_are_lowered_only_where_every_validator_can_be_run() {
    let desk = Desk::new().sharing_cache();
    // No small input can come from shrinking a large one, since the grammar refuses those.
    desk.write("p/validator.ctd", "INT(1,20,n) NEWLINE REP(n) INT(0,49) NEWLINE END")
        .write("p/generators/gen.c", GENERATOR)
        .write("p/solutions/reference.c", adding("a"))
        .write("wrong.c", adding("a == 37 ? 0 : a"));
    let stress = |keys: &str| {
        desk.write("p/problem.toml", format!("{MANIFEST}generate = [\"gen -n=1000\"]\n{keys}"));
        desk.agon(&["stress", "p", "wrong.c", "--seed", "1", "--tries", "60", "--json"])
    };
    assert!(!stress("validators_left_out = [\"more.viva\"]").stdout.contains("37\\n"));
    assert_eq!(stress("").json()["counterexample"]["input"], "1\n37\n");
}

#[test]
fn the_three_kits_record_and_replay_the_same_choices() {
    if lacks(&["g++", "python3"]) {
        return;
    }
    let desk = Desk::new();
    let kit = repository("judge/kit");
    let twins = repository("tests/fixtures/kit-twins/generators");
    let run = |program: &str, args: &[&str], choices: Option<&str>| {
        let mut command = std::process::Command::new(program);
        command.args(args).current_dir(desk.path("")).env("PYTHONPATH", format!("{kit}/python"));
        command
            .env("AGON_BOUNDS", "n=1..3 a=-90..90")
            .envs(choices.map(|text| ("AGON_CHOICES", text)));
        crate::common::Ran::of(&mut command, "")
    };
    let python = format!("{twins}/in_python.py");
    let mut twins_to_run = vec![("python3".to_owned(), vec!["-B", &python, "a", "7"])];
    if !crate::common::skips_slow_test() {
        let (library, rust) = (format!("{kit}/rust/lib.rs"), format!("{twins}/in_rust.rs"));
        run("rustc", &["--edition=2024", "--crate-type=lib", "--crate-name=kit", &library], None)
            .exits(0);
        run("rustc", &["--edition=2024", "--extern=kit=libkit.rlib", &rust], None).exits(0);
        let (headers, cpp) = (format!("-I{kit}/cpp"), format!("{twins}/in_cpp.cpp"));
        run("g++", &["-std=c++20", &headers, &cpp, "-o", "in_cpp"], None).exits(0);
        let built = ["in_rust", "in_cpp"].map(|name| desk.path(name).display().to_string());
        twins_to_run.extend(built.map(|program| (program, vec!["a", "7"])));
    }
    let mut results = Vec::new();
    for (program, args) in &twins_to_run {
        let run = |choices| run(program, args, choices).exits(0);
        let (plain, recorded) = (run(None), run(Some("record")));
        assert_eq!((&recorded.stdout, &*plain.stderr), (&plain.stdout, ""));
        let values = recorded.stderr.lines().map(|line| line.rsplit(' ').next().unwrap());
        let same = format!("replay {}", values.collect::<Vec<_>>().join(" "));
        assert_eq!(run(Some(&same)).stdout, plain.stdout);
        // The fourth is in its range, the first is not, and from the fifth on they are missing.
        let chosen = run(Some("replay 99 0 7 1"));
        let start = "agon-choice 7 7 7\nagon-choice 0 0 0\nagon-choice 7 7 7\nagon-choice 0 1 1\n";
        assert!(
            chosen.stderr.starts_with(start) && chosen.stderr.contains("agon-choice -90 90 0\n")
        );
        results.push((recorded.stderr, chosen.stdout, chosen.stderr));
    }
    assert!(results.iter().all(|result| *result == results[0]));

    let endless = "import kit\nrng = kit.Generator().rng\nwhile rng.index(2) == 0: pass";
    run("python3", &["-B", "-c", endless], Some("replay")).exits(3).says("too many draws");
}
