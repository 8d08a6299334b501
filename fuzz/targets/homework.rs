//! Any text, as a roster, as a file's name and as a student's source.

#![no_main]

#[path = "../../src/messages.rs"]
#[allow(unused, reason = "the application uses the rest")]
mod messages;

#[path = "../../src/service"]
#[allow(dead_code, reason = "the application uses the rest")]
mod service {
    pub mod roster;
    pub mod similarity;
    pub mod spelling;
}

#[path = "../../src/service/grading"]
#[allow(dead_code, reason = "the application uses the rest")]
mod grading {
    pub mod file_names;
}

use grading::file_names::{self, Moodle, ProblemNames};
use service::roster::Roster;
use service::similarity::{self, Fingerprints};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(roster) = Roster::parse(text) {
        assert!(roster.0.iter().all(|student| !student.name.is_empty()));
        assert!(roster.find(&roster.0[0].name).is_none_or(|(found, _)| found < roster.0.len()));
    }
    let name = text.lines().next().unwrap_or_default();
    Moodle::read(name);
    file_names::eclass_student(name);
    assert!(name.contains(file_names::without_version(name)));
    ProblemNames::new(&["nim".to_owned(), "nim-2".to_owned()]).mentioned_in(name);
    let sources = [false, true].map(|is_python| Fingerprints::of(text, name, is_python));
    assert!(similarity::pairs(&sources).iter().all(|pair| pair.percent <= 100));
});
