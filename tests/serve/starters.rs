//! Starters are in the page's language.

use crate::client::{Site, desk};

/// Without its comments and its strings.
fn code(starter: &str) -> String {
    let is_comment = |line: &&str| ["//", "# "].iter().any(|mark| line.trim().starts_with(mark));
    let lines = starter.lines().filter(|line| !is_comment(line));
    lines.flat_map(|line| line.split('"').step_by(2)).collect()
}

#[test]
fn a_greek_starter_differs_from_the_english_only_in_its_words() {
    let desk = desk();
    let site = Site::of(&desk, &[]);
    for problem in ["sum", "nim-product"] {
        let [english, greek] = ["en", "el"].map(|lang| {
            site.get(&format!("/api/problems/{problem}?lang={lang}")).json()["languages"].take()
        });
        assert!(english.as_array().unwrap().len() >= 6);
        for (english, greek) in english.as_array().unwrap().iter().zip(greek.as_array().unwrap()) {
            let [english, greek] = [english, greek].map(|one| one["starter"].as_str().unwrap());
            assert_eq!(code(english), code(greek));
            assert_eq!(problem == "nim-product", english.contains("grader"), "{english}");
            let mut comments =
                greek.lines().filter(|line| code(line).is_empty() && !line.is_empty());
            assert!(comments.all(|line| !line.is_ascii()) && !greek.is_ascii(), "{greek}");
        }
    }
}
