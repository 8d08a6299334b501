//! Courses: a coach's own, and that the bundled ones are whole.

use std::collections::BTreeSet;
use std::path::Path;

use agon_judge::Figure;
use serde_json::{Value, json};

use crate::common::{Desk, MANIFEST, Ran, SUM_IN_C, first_or_all, repository};

const LOCALES: [&str; 2] = ["en", "el"];
const COURSE: &str = r#"title = "Adding"
step = [
    { lesson = "carry" },
    { problem = "sum", needs = ["lessons/carry"] },
    { problem = "again", needs = ["sum"] },
    { problem = "aside" },
]
"#;
const HINTS: &str =
    "## Small\n\nUp to {{a.max}}.\n\n```\n## Not a hint\n```\n\n## Large\n\nCarry.\n";

fn desk_with_course(shelf: &str) -> Desk {
    let desk = Desk::new();
    let write = |name: &str, content: &str| desk.write(&format!("{shelf}/{name}"), content);
    write("course.toml", COURSE);
    write("lessons/carry.en.md", "# Carrying\n\nSo $9 + 1 \\ne 0$.\n");
    write("lessons/carry.el.md", "# Κρατούμενα\n");
    for id in ["sum", "again", "aside", "loose"] {
        write(&format!("{id}/problem.toml"), &format!("{MANIFEST}[bounds]\na = \"0..10^9\"\n"));
        write(&format!("{id}/tests/1.in"), "1 2\n");
        write(&format!("{id}/tests/1.out"), "3\n");
    }
    write("sum/hints.en.md", HINTS);
    write("sum/editorial.en.md", "Add numbers up to {{a.max}}.\n");
    write("sum/solutions/reference.c", SUM_IN_C);
    desk.write("sum.c", SUM_IN_C);
    desk
}

fn texts(rows: &Value, field: &str) -> Vec<String> {
    rows.as_array().unwrap().iter().map(|row| row[field].as_str().unwrap().to_owned()).collect()
}

#[test]
fn progress_leads_through_a_coachs_course() {
    let desk = desk_with_course("problems");
    desk.agon(&["progress"]).exits(0).says("→ Adding 0/3 Adding").says("Next: agon lesson carry");
    let steps = || desk.agon(&["progress", "Adding"]).exits(0);
    steps().says("Next: agon lesson carry You are also ready for: aside.");
    desk.agon(&["lesson", "carry"]).exits(0).says("9 + 1 ≠ 0").says("Next: agon show sum");
    steps().says("✓ carry").says("Next: agon show sum");
    desk.agon(&["submit", "sum", "sum.c"]).exits(0);
    steps().says("1/3 problems solved · 1/1 lessons read").says("✓ sum 100/100");

    let progress = desk.agon(&["progress", "--json"]).exits(0).json();
    assert_eq!(progress["next"], "again");
    let courses = progress["courses"].as_array().unwrap();
    assert_eq!(texts(&courses[0]["steps"], "id"), ["lessons/carry", "sum", "again", "aside"]);
    assert_eq!(texts(&courses.last().unwrap()["steps"], "id"), ["loose"]);
    assert_eq!(texts(&desk.agon(&["list", "--json"]).json(), "id")[..3], ["sum", "again", "aside"]);
}

#[test]
fn lessons_are_found_through_the_environment_and_marked_when_read() {
    let desk = desk_with_course("club");
    let agon = |args: &[&str]| Ran::of(desk.command(args).env("AGON_PROBLEMS", "club"), "");
    let first = || agon(&["lesson", "--json"]).exits(0).json()[0].clone();
    assert_eq!(first(), json!({ "name": "carry", "title": "Carrying", "read": false }));
    agon(&["lesson", "carry", "--lang", "el"]).exits(0).says("Κρατούμενα");
    assert_eq!(first()["read"], true);
    agon(&["lesson"]).exits(0).says("carry read Carrying");
    agon(&["lesson", "cary"]).exits(2).says("“carry”");
    agon(&["lesson", "../sum/editorial"]).exits(2).says("no lesson");
    desk.write("club/lessons/bare.md", "No title.\n");
    agon(&["lesson", "bare"]).exits(2).says("club/lessons/bare.md").says("starts with its title");
}

#[test]
fn hints_come_one_at_a_time_and_are_remembered() {
    let desk = desk_with_course("problems");
    desk.agon(&["hint", "sum", "--again"]).exits(0).says("no hint yet");
    let first = desk.agon(&["hint", "sum"]).exits(0).says("Hint 1 of 2").says("Up to 10⁹.");
    assert!(!first.stdout.contains("Carry"));
    assert_eq!(desk.agon(&["hint", "sum", "--again"]).stdout, first.stdout);
    desk.agon(&["progress", "Adding"]).says("Sum (1 hint)");
    let second = desk.agon(&["hint", "sum"]).exits(0).says("Hint 2 of 2").says("--reveal");
    assert!(!second.stdout.contains("Small"));
    assert_eq!(
        desk.agon(&["hint", "sum", "--json"]).exits(0).json()["hints"][1],
        "## Large\n\nCarry."
    );
    desk.agon(&["hint", "aside"]).exits(2).says("has no hints");
}

#[test]
fn the_editorial_opens_after_solving_or_on_request() {
    let desk = desk_with_course("problems");
    desk.agon(&["editorial", "sum", "--reveal"]).exits(0).says("up to 10⁹.").says(SUM_IN_C);
    desk.write("wrong.c", "int main(void) { return 0; }\n");
    desk.agon(&["submit", "sum", "wrong.c", "--no-diagnose"]).exits(1);
    desk.agon(&["submit", "sum", "sum.c", "--time-limit", "9s"]).exits(0);
    desk.agon(&["editorial", "sum"]).exits(2).says("agon editorial sum --reveal");
    desk.agon(&["submit", "sum", "sum.c"]).exits(0);
    assert_eq!(
        desk.agon(&["editorial", "sum", "--json"]).exits(0).json()["reference"]["source"],
        SUM_IN_C
    );
    desk.agon(&["editorial", "aside", "--reveal"]).exits(2).says("no editorial");
}

#[test]
fn reading_goes_on_without_a_record() {
    let desk = desk_with_course("problems");
    desk.write("home/data", "A file where the folder should be.");
    desk.agon(&["lesson", "carry"]).exits(0).says("Carrying").says("not marked");
    desk.agon(&["hint", "sum"]).exits(0).says("Hint 1").says("not be remembered");
    desk.agon(&["progress"]).exits(2).says("AGON_HOME");
}

#[test]
fn mistakes_in_a_course_are_explained() {
    let desk = desk_with_course("problems");
    let progress = |from: &str, to: &str| {
        desk.write("problems/course.toml", COURSE.replace(from, to)).agon(&["progress"])
    };
    progress("lessons/carry", "carry").exits(2).says("course.toml:4").says("lessons/NAME");
    progress("[\"sum\"]", "[\"aside\"]").exits(2).says("no earlier step is called “aside”");
    progress("\"aside\"", "\"sum\"").exits(2).says("course.toml:6").says("used once");
    progress("\"aside\"", "\"aside\", lesson = \"x\"").exits(2).says("one lesson or one problem");
    progress("\"aside\"", "\"absent\"").exits(0).says("has the problem “absent”");
    progress("carry", "absent").exits(0).says("no lesson called “absent”");
}

#[test]
fn a_course_that_does_not_load_hides_nothing_else() {
    let desk = desk_with_course("problems");
    desk.write("problems/course.toml", COURSE.replace("step", "stpe"));
    for (command, own, bundled) in [
        ("list", "aside", "nim"),
        ("progress", "0/4 Other problems", "game-theory"),
        ("lesson", "carry", "nim"),
    ] {
        desk.agon(&[command]).exits(2).says("course.toml").says(own).says(bundled);
        let error = desk.agon(&[command, "--json"]).exits(2).json();
        assert!(error["error"].as_str().unwrap().contains("course.toml"), "{error}");
    }
    desk.agon(&["lesson", "carry"]).exits(0).says("Carrying");
    desk.agon(&["verify"]).exits(2).says("course.toml");
}

#[test]
fn every_bundled_step_exists_and_everything_bundled_is_a_step() {
    let desk = Desk::new();
    let ran = desk.agon(&["progress", "--json"]).exits(0);
    assert_eq!(ran.stderr, "");
    let courses = ran.json()["courses"].as_array().unwrap().clone();
    assert!(courses.iter().all(|course| course["id"] != "other-problems"));
    let steps = BTreeSet::from_iter(courses.iter().flat_map(|it| texts(&it["steps"], "id")));
    let problems = texts(&desk.agon(&["list", "--json"]).json(), "id");
    let lessons = texts(&desk.agon(&["lesson", "--json"]).json(), "name");
    assert!(problems.len() >= 20);
    assert_eq!(
        steps,
        lessons.iter().map(|name| format!("lessons/{name}")).chain(problems).collect()
    );
}

/// Returns the document's source.
fn assert_readable(desk: &Desk, args: &[&str], document: &str, locale: &str) -> String {
    let file = repository(&format!("problems/{document}.{locale}.md"));
    assert!(Path::new(&file).is_file(), "{file} is missing");
    let page = desk.agon(&[args, &["--lang", locale]].concat()).exits(0).stdout;
    let prose = page.split("(plain.cpp)").next().unwrap();
    for line in prose.lines() {
        let has_command = line
            .split('\\')
            .skip(1)
            .any(|rest| rest.chars().take_while(char::is_ascii_alphabetic).count() > 1);
        let has_markup =
            ["$", "^{", "_{", "{{", ".min", ".max"].iter().any(|raw| line.contains(raw));
        assert!(!has_command && !has_markup, "{file}: {line}");
    }
    let source = std::fs::read_to_string(&file).unwrap();
    for block in source.split("```picture ").skip(1) {
        let (kind, code) = block.split("```").next().unwrap().split_once('\n').unwrap();
        let is_figure = ["array", "grid", "network", "tree"].iter().any(|it| kind.starts_with(it));
        assert!(!is_figure || Figure::read(kind, code).is_some(), "{file} cannot draw {code}");
    }
    let is_greek = source.chars().filter(|c| ('α'..='ω').contains(c)).count() > 50;
    assert_eq!(is_greek, locale == "el", "{file}");
    source
}

/// The terminal prints a command of TeX that it does not know as its bare name.
fn assert_commands_are_known(sources: &str) {
    const MEANT_AS_WORDS: [&str; 7] = ["", "min", "max", "log", "ln", "gcd", "deg"];
    let name = |rest: &str| rest.chars().take_while(char::is_ascii_alphabetic).collect::<String>();
    let maths = sources.split("```").step_by(2).flat_map(|prose| prose.split('`').step_by(2));
    let mut names: BTreeSet<_> =
        maths.flat_map(|text| text.split('\\').skip(1)).map(name).collect();
    names.retain(|name| !MEANT_AS_WORDS.contains(&name.as_str()));
    let formulas: String = names.iter().map(|name| format!("$\\{name}{{}}{{}}$\n\n")).collect();
    let desk = Desk::new();
    desk.write("problems/lessons/all.md", format!("# All\n\n{formulas}"));
    let page = desk.agon(&["lesson", "all"]).exits(0).stdout;
    let unknown: Vec<_> = page.lines().filter(|line| names.contains(*line)).collect();
    assert!(unknown.is_empty(), "{unknown:?}");
}

#[test]
fn every_bundled_document_is_readable_in_both_languages() {
    let (desk, mut sources) = (Desk::new(), String::new());
    for id in &first_or_all(4, texts(&desk.agon(&["list", "--json"]).json(), "id")) {
        (0..4).for_each(|_| drop(desk.agon(&["hint", id]).exits(0)));
        for locale in LOCALES {
            let hints = desk.agon(&["hint", id, "--json", "--lang", locale]).json();
            assert_eq!(hints["total"], 4, "{id}, {locale}");
            sources += &assert_readable(&desk, &["show", id], &format!("{id}/statement"), locale);
            sources +=
                &assert_readable(&desk, &["hint", id, "--again"], &format!("{id}/hints"), locale);
            sources += &assert_readable(
                &desk,
                &["editorial", id, "--reveal"],
                &format!("{id}/editorial"),
                locale,
            );
        }
    }
    for name in &texts(&desk.agon(&["lesson", "--json"]).json(), "name") {
        for locale in LOCALES {
            sources +=
                &assert_readable(&desk, &["lesson", name], &format!("lessons/{name}"), locale);
        }
    }
    assert_commands_are_known(&sources);
}
