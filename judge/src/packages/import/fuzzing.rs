//! The importers' parsers, for the targets in `fuzz/`: none may panic, hang or exhaust memory.

use super::draft::Draft;
use super::icpc::glob::Glob;
use super::package::Package;
use super::statement::Markup;
use super::xml::Element;
use super::{bare, tree};
use crate::load::Value;
use crate::model::Result;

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
}
