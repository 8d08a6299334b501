//! The standard that every bundled problem, lesson and course meets.

use std::fs;
use std::process::Command;

use agon_judge::{Folder, Locale, Problem};

use crate::common::{Desk, Ran, lacks, repository};

fn problems() -> Vec<Problem> {
    let root = Folder::on_disk(repository("problems"));
    let folders = root.list("").unwrap().into_iter().map(|entry| root.join(&entry.name));
    folders.filter(|it| it.has_file("problem.toml")).map(|it| Problem::load(it).unwrap()).collect()
}

#[test]
fn every_problem_has_its_labels_solutions_and_explained_mistakes() {
    let known_topics = fs::read_to_string(repository("locales/el/course.ftl")).unwrap();
    for problem in problems() {
        let Problem { id, folder, topics, .. } = &problem;
        assert!(problem.difficulty.is_some() && !topics.is_empty(), "{id}");
        assert!(topics.iter().all(|topic| known_topics.contains(&format!("[{topic}]"))), "{id}");
        for file in ["solutions/reference.rs", "solutions/brute.rs", "solutions/plain.cpp"] {
            assert!(folder.has_file(file), "{id} lacks {file}");
        }
        for statement in ["statement.en.md", "statement.el.md"] {
            let names_cpp = folder.read_text(statement).unwrap().contains("C++");
            assert!(folder.has_file("solutions/plain.py") || names_cpp, "{id}");
        }
        let mistakes = problem.known_mistakes().unwrap();
        assert!(mistakes.len() >= 3, "{id}");
        assert!(mistakes.iter().all(|text| text.get(Locale::En) != text.get(Locale::El)), "{id}");
    }
}

#[test]
fn each_course_after_the_first_has_eight_problems_and_ends_with_a_timed_set() {
    let progress = Desk::new().agon(&["progress", "--json"]).exits(0).json();
    let courses = progress["courses"].as_array().unwrap();
    assert_eq!(
        Vec::from_iter(courses.iter().map(|course| &course["id"])),
        [
            "game-theory",
            "sorting",
            "prefix-sums",
            "search",
            "dynamic-programming",
            "paths",
            "ranges"
        ]
    );
    for course in &courses[1..] {
        let steps = course["steps"].as_array().unwrap();
        let problems = steps.iter().filter(|step| step["max_score"] == 100).count();
        assert!(problems == 8 && (3..=4).contains(&(steps.len() - problems)), "{}", course["id"]);
        let set = course["timed_set"]["problems"].as_array().unwrap();
        assert!(
            steps[steps.len() - 3..].iter().map(|step| &step["id"]).eq(set),
            "{}",
            course["id"]
        );
    }
}

#[test]
fn the_lessons_code_gives_what_the_lessons_say() {
    if lacks(&["python3", "g++"]) {
        return;
    }
    let mut join = Command::new("python3");
    let joined =
        Ran::of(join.arg("tests/lessons/join.py").current_dir(repository("")), "").exits(0);
    let desk = Desk::new();
    desk.write("lessons.cpp", joined.stdout);
    // Not through Agon, whose compile limit is for one solution, and not for every lesson at once.
    let mut compile = Command::new("g++");
    compile.args(["-std=c++17", "-D_GLIBCXX_ASSERTIONS", "lessons.cpp", "-o", "lessons"]);
    Ran::of(compile.current_dir(desk.path("")), "").exits(0);
    let checked = Ran::of(&mut Command::new(desk.path("lessons")), "").exits(0);
    let lessons = desk.agon(&["lesson", "--json"]).json();
    assert_eq!(checked.stdout.lines().count(), lessons.as_array().unwrap().len());
}
