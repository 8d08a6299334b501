//! Polygon's packages.

use serde_json::Value;

use crate::common::{Desk, Ran};

const MANIFEST: &str = r#"<?xml version="1.0" encoding="utf-8"?>
<problem short-name="double">
  <names><name language="russian" value="Два"/><name language="greek" value="Διπλάσιο"/></names>
  <statements><statement language="greek" path="statements/greek/problem.tex"/></statements>
  <judging input-file="" output-file="">
    <testset name="tests">
      <time-limit>500</time-limit><memory-limit>67108864</memory-limit><test-count>5</test-count>
      <input-path-pattern>tests/%02d</input-path-pattern>
      <answer-path-pattern>tests/%02d.a</answer-path-pattern>
      <tests>
        <test method="manual" sample="true" group="0" points="0"/>
        <test method="generated" cmd="gen &quot;2 \ 2&quot;" group="last" points="60"/>
        <test method="generated" cmd="many" from-file="1" group="each" points="10"/>
        <test method="generated" cmd="many" from-file="02" group="each" points="30"/>
        <test method="generated" cmd="gen 5" group="last" points="0"/>
      </tests>
      <groups>
        <group name="0" points-policy="each-test"/>
        <group name="each" points-policy="each-test"/>
        <group name="last" points="60" points-policy="complete-group">
          <dependencies><dependency group="each"/><dependency group="0"/></dependencies>
        </group>
      </groups>
    </testset>
  </judging>
  <files>
    <resources><file path="files/shared.h"/></resources>
    <executables>
      <executable><source path="files/gen.c" type="c.gcc"/></executable>
      <executable><source path="files/many.c" type="c.gcc"/></executable>
    </executables>
  </files>
  <assets>
    <checker type="testlib"><source path="files/check.c" type="c.gcc"/></checker>
    <solutions>
      <solution tag="main"><source path="solutions/main.c" type="c.gcc"/></solution>
      <solution tag="wrong-answer"><source path="solutions/off.c" type="c.gcc"/></solution>
      <solution tag="accepted"><source path="solutions/old.py" type="python.2"/></solution>
    </solutions>
  </assets>
</problem>"#;
const REJECT: &str = "return 1;";

fn tool(body: &str) -> String {
    format!("#include \"shared.h\"\nint main(int argc, char **argv) {{ {body} }}\n")
}

fn checker(otherwise: &str) -> String {
    tool(&format!(
        r#"long found = -1, wanted = -2; fscanf(fopen(argv[2], "r"), "%ld", &found);
        fscanf(fopen(argv[3], "r"), "%ld", &wanted); if (found == wanted) return 0; {otherwise}"#
    ))
}

/// Doubles its input, which is the test's number, but for the one given.
fn wrong_on(test: u8) -> String {
    format!(
        "#include <stdio.h>\nint main(void) {{ long n; scanf(\"%ld\", &n); printf(\"%ld\\n\", 2 * n + (n == {test})); }}\n"
    )
}

/// A standard package: it has no generated input and no answer.
fn package(manifest: &str) -> Desk {
    let desk = Desk::new().sharing_cache();
    desk.write("p/problem.xml", manifest)
        .write("p/tests/01", "1\r\n")
        .write("p/files/shared.h", "#include <stdio.h>\n")
        .write("p/files/gen.c", tool("puts(argv[1]);"))
        .write(
            "p/files/many.c",
            tool(r#"fputs("3\n", fopen("1", "w")); fputs("4\n", fopen("2", "w"));"#),
        )
        .write("p/files/check.c", checker(REJECT))
        .write("p/solutions/main.c", wrong_on(0))
        .write("p/solutions/off.c", wrong_on(5))
        .write("p/solutions/old.py", "print 2 * input()\n")
        .write("p/statement-sections/greek/legend.tex", r"Διπλασίασε το \textbf{$n$}.")
        .write("p/statement-sections/greek/input.tex", r"$1 \le n \le 5$");
    desk
}

fn import(desk: &Desk) -> Ran {
    desk.agon(&["import", "p", "native"])
}

fn score(desk: &Desk, source: &str) -> Value {
    desk.write("mine.c", source)
        .agon(&["submit", "native", "mine.c", "--json", "--no-diagnose"])
        .json()["score"]
        .clone()
}

#[test]
fn omitted_tests_are_generated_and_groups_keep_their_scoring() {
    let desk = package(MANIFEST);
    import(&desk).exits(0).says("500 ms · 64 MiB").says("old.py");
    assert_eq!(desk.read("native/tests/last/2.in"), "2 \\ 2\n");
    desk.agon(&["verify", "native"]).exits(0).says("off.c");
    assert_eq!(
        [0, 1, 2, 3, 4, 5].map(|test| score(&desk, &wrong_on(test))),
        [100, 40, 40, 30, 10, 40]
    );
    let shown = desk.agon(&["show", "native", "--lang", "el"]).exits(0);
    shown.says("Διπλάσιο").says("Διπλασίασε το n. Είσοδος 1 ≤ n ≤ 5");
}

#[test]
fn a_solution_that_misses_its_tag_is_found_by_verify() {
    let desk = package(&MANIFEST.replace("wrong-answer", "time-limit-exceeded"));
    import(&desk).exits(0);
    desk.agon(&["verify", "native"]).exits(1).says("off.c");
}

#[test]
fn without_points_it_is_all_or_nothing() {
    let desk = package(&MANIFEST.replace(" points=", " unused="));
    import(&desk).exits(0);
    assert_eq!([0, 4].map(|test| score(&desk, &wrong_on(test))), [100, 0]);
}

#[test]
fn a_checker_may_give_a_percentage() {
    let percent =
        MANIFEST.replace("<judging", r#"<judging treat-points-from-checker-as-percent="true""#);
    let halves = checker(r#"/* As quitp does. */ fputs("points 50", stderr); return 7;"#);
    let desk = package(&percent);
    import(desk.write("p/files/check.c", &halves)).exits(0);
    assert_eq!(score(&desk, &wrong_on(5)), 70);
    import(package(MANIFEST).write("p/files/check.c", halves)).exits(2).says("as a percentage");
}

#[test]
fn an_interactive_problem_gets_its_answers_from_the_main_solution() {
    let interactor =
        r#"<interactor><source path="files/talk.c" type="c.gcc"/></interactor><solutions>"#;
    let desk = package(&MANIFEST.replace("<solutions>", interactor));
    let talk = r#"long n; fscanf(fopen(argv[1], "r"), "%ld", &n); printf("%ld\n", n); fflush(stdout);
        scanf("%ld", &n); fprintf(fopen(argv[2], "w"), "%ld\n", n);"#;
    import(desk.write("p/files/talk.c", tool(talk))).exits(0);
    assert_eq!([0, 5].map(|test| score(&desk, &wrong_on(test))), [100, 40]);
}

#[test]
fn named_files_are_kept() {
    let desk = package(&MANIFEST.replace(r#"input-file="""#, r#"input-file="d.in""#));
    let from_file = wrong_on(0).replace("scanf(", r#"fscanf(fopen("d.in", "r"), "#);
    import(desk.write("p/solutions/main.c", &from_file)).exits(0);
    assert_eq!([from_file, wrong_on(0)].map(|source| score(&desk, &source)), [100, 0]);
}

#[test]
fn a_package_that_cannot_be_judged_as_it_means_is_refused() {
    for (old, new, refusal) in [
        ("<judging", r#"<judging run-count="2""#, "more than once"),
        ("<files>", r#"<tags><tag value="run-twice"/></tags><files>"#, "more than once"),
        ("<solutions>", r#"<scorer><source path="files/gen.c"/></scorer><solutions>"#, "“scorer”"),
        (r#"<dependency group="each"/>"#, r#"<dependency group="last"/>"#, "in a circle"),
        (r#"check.c" type="c.gcc"#, r#"check.c" type="python.2"#, "Python 2"),
        ("gen &quot;", "lost &quot;", "no generator"),
        ("<test-count>5", "<test-count>6", "number of tests"),
        ("<time-limit>500", "<time-limit>soon", "problem.xml:7"),
        (r#"points="10""#, r#"points="NaN""#, "points"),
        ("tests/%02d<", "../../%02d<", "outside"),
    ] {
        let desk = package(&MANIFEST.replace(old, new));
        import(&desk).exits(2).says(refusal);
        assert!(!desk.path("native").exists());
    }
}
