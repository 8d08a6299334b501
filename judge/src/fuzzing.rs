//! What must hold of the private parsers for any input. The targets in `fuzz/` call these.

use std::io::Read;

use crate::engine::build::prologue;
use crate::engine::capture;
use crate::engine::check::compare::compare;
use crate::engine::check::excerpt;
use crate::engine::sources::java;
use crate::engine::validate::testlib;
use crate::load::settings::Settings;
use crate::load::{self, Value, solutions};
use crate::model::checktestdata::Grammar;
use crate::model::directives::HeaderName;
use crate::model::{self, Compare, Folder, Locale, Problem, Result, text};

pub use crate::diagnose::fuzzing::input;
pub use crate::packages::import::fuzzing::{generators, package, statement};

/// Tries the bytes as each of the TOML files that people write.
pub fn toml(bytes: &[u8]) {
    let root = tempfile::tempdir().unwrap();
    let write = |name: &str, content: &[u8]| {
        let path = root.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, content).unwrap();
    };
    for name in ["tests/a/1.in", "generators/g.c", "solutions/reference.c", "solutions/w.c"] {
        write(name, b"1\n");
    }
    let load = || Problem::load(Folder::on_disk(root.path()));
    write("problem.toml", b"title = 'a'\ntime_limit = '1s'\nmemory_limit = '1GiB'");
    write(solutions::EXPECTED, bytes);
    let expected = solutions::read(&load().unwrap()).map(drop);
    write("problem.toml", bytes);
    let settings = Settings::load(&root.path().join("problem.toml")).map(drop);
    let manifest = load().map(|problem| {
        assert!(problem.subtasks().iter().all(|subtask| !subtask.tests.is_empty()));
        assert!(problem.bounds.iter().all(|bound| bound.min <= bound.max));
    });
    for error in [expected, settings, manifest].into_iter().filter_map(Result::err) {
        assert!(error.is_about_a_file() && !error.text(Locale::El).is_empty());
    }
}

/// Reads a bound, as `problem.toml` and as a validator give it.
pub fn bounds(range: &str) {
    let line = format!("n = {}", ::toml::Value::from(range));
    let table = Value::parse("bounds".into(), line).unwrap();
    if let Ok(bounds) = load::bounds::declare(&table) {
        assert_eq!(model::bounds::decode(&model::bounds::encode(&bounds)), bounds);
        assert_eq!(load::bounds::narrow(&bounds, &table).unwrap(), bounds);
    }
    model::bounds::decode(range);
    testlib::limits(range);
    testlib::takes_options(range);
}

/// A grammar, then `@`, then an input. What a grammar writes by itself is read too.
pub fn grammar(text: &str) {
    let (source, input) = text.split_once('@').unwrap_or((text, ""));
    let Ok(grammar) = Grammar::parse(source) else { return };
    let is_accepted = matches!(grammar.check(input.as_bytes()), Ok(None));
    assert!(grammar.trace(input).is_none() || is_accepted);
    grammar.random_input(1, 3, false);
}

/// Everything that reads a program's text.
pub fn source(text: &str) {
    HeaderName::all_in(text.as_bytes());
    prologue::split("a.cpp", text.as_bytes(), &prologue::Headers::new());
    crate::diagnose::fuzzing::source(text);
}

/// The names become a file's name and a word of a command line.
pub fn java(source: &str) {
    let classes = java::classes(source, "");
    assert!(!classes.file_stem.is_empty() && !classes.file_stem.contains(['/', '.', '\0']));
    assert!(!classes.main.is_empty() && !classes.main.starts_with(['-', '@']));
}

/// Streaming must agree with splitting in memory, and every difference must have its excerpts.
pub fn comparison(answer: &[u8], output: &[u8]) {
    fn words(bytes: &[u8]) -> Vec<&[u8]> {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let words = bytes.split(|byte| b" \t\n\r\x0b\x0c".contains(byte));
        words.filter(|word| !word.is_empty()).collect()
    }
    let files = [answer, output].map(|bytes| capture::holding(bytes).unwrap());
    let agrees = |how| {
        let Some(difference) = compare(how, &files[0], &files[1]).unwrap() else { return true };
        assert!(!difference.message().text(Locale::En).is_empty());
        for (file, side) in files.iter().zip([difference.expected, difference.actual]) {
            let excerpts = [excerpt::head(file), excerpt::around(file, side.position)];
            for line in excerpts.into_iter().flat_map(|excerpt| excerpt.unwrap().lines) {
                let (from, to) = line.mark.unwrap_or_default();
                assert!(line.number > 0 && from <= to && to <= line.text.chars().count());
            }
        }
        false
    };
    let same_words = words(answer) == words(output);
    assert_eq!(agrees(Compare::Exact), answer == output);
    assert_eq!(agrees(Compare::Tokens), same_words);
    for lenient in [Compare::CaseInsensitive, Compare::Floats { tolerance: 1e-6 }] {
        if agrees(lenient) {
            assert_eq!(words(answer).len(), words(output).len());
        } else {
            assert!(!same_words);
        }
    }
}

/// Text must come back the same from every way in which Windows saves it.
pub fn normalising(bytes: &[u8]) {
    let plain = |raw: &[u8]| {
        let mut plain = Vec::new();
        text::normalized(raw).read_to_end(&mut plain).unwrap();
        plain
    };
    plain(bytes);
    let text = String::from_utf8_lossy(bytes);
    let text = text.trim_start_matches('\u{feff}');
    let saved = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let little = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big = saved.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for raw in [little, big, saved.into_bytes()] {
        assert_eq!(plain(&raw), text.as_bytes());
    }
}
