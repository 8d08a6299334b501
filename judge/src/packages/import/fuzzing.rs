//! The importers' parsers, for the targets in `fuzz/`: none may panic, hang or exhaust memory.

use super::cms::script::Script;
use super::draft::Draft;
use super::icpc::glob::Glob;
use super::icpc::recipes::Recipes;
use super::package::Package;
use super::statement::Markup;
use super::tps::data::Data;
use super::xml::Element;
use super::{bare, library_checker, tree};
use crate::load::Value;
use crate::model::Result;

/// Converts a statement from each markup.
pub fn statement(text: &str) {
    let empty = tempfile::tempdir().unwrap();
    let folder = Package::top(tree::Tree::open(empty.path()).unwrap());
    for markup in [Markup::Markdown, Markup::Tex, Markup::Html] {
        let mut draft = Draft::default();
        draft.convert(markup, text, &folder, "statement");
        assert!(draft.files.is_empty(), "an image came from outside the package");
    }
}

/// Tries the text as each manifest, as a pattern, and as a test's name.
pub fn package(text: &str) {
    let yaml = Value::parse_yaml("a.yaml".into(), text.to_owned()).map(drop);
    let xml = Element::parse("a.xml".as_ref(), text).map(drop);
    assert!([yaml, xml].into_iter().filter_map(Result::err).all(|error| error.is_about_a_file()));
    let (first, rest) = text.split_once('\n').unwrap_or((text, text));
    Glob::new(first).map(|glob| glob.matches(rest));
    bare::names::folder(first);
    bare::names::file(first, None);
    bare::names::BalticName::read(first);
}

/// Tries the text as each of the files that say how to generate tests.
pub fn generators(text: &str) {
    for script in [Script::from_gen(text), Script::from_cases(text)].into_iter().flatten() {
        let mut tests = script.subtasks.iter().flat_map(|subtask| &subtask.tests);
        assert!(tests.all(|test| *test < script.tests.len()));
    }
    if let Ok(data) = Data::parse(text) {
        assert!(data.sets.iter().flat_map(|(_, tests)| tests).all(|test| *test < data.tests.len()));
    }
    if let Ok(yaml) = Value::parse_yaml("a.yaml".into(), text.to_owned())
        && let Ok(recipes) = Recipes::read(&yaml)
    {
        assert!(recipes.cases.iter().all(|case| !case.path.contains("/../")));
    }
    library_checker::statement::to_markdown(text, |name| Some(name.to_owned()));
}
