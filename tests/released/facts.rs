//! Facts about what a step gave: `PATH: TYPE` or `PATH = VALUE`, one on a line.
//!
//! A path leads into a JSON document, as in `tests[].verdict` or `courses[0].title`, where `[]`
//! stands for every item. A type holds if some value at the path has it. A value holds if the path
//! leads to exactly those values, in that order. So a new field breaks no fact.

use std::collections::BTreeSet;

use serde_json::{Map, Value};

/// What a step gave.
#[derive(Default)]
pub struct Outcome {
    /// Its JSON document, or null.
    pub document: Value,
    /// What lies outside the document, such as the exit code. These paths start with `@`.
    pub outside: Map<String, Value>,
    /// Shown when a fact does not hold.
    pub log: String,
}

impl Outcome {
    /// Holds `bytes` as a document if they are JSON, and always as `@text`.
    pub fn of(bytes: &[u8]) -> Self {
        let text = String::from_utf8_lossy(bytes);
        let document = serde_json::from_slice(bytes).unwrap_or_default();
        let log = text.chars().take(1000).collect();
        Self { document, log, ..Self::default() }.with("@text", text)
    }

    pub fn with(mut self, path: &str, value: impl Into<Value>) -> Self {
        self.outside.insert(path.to_owned(), value.into());
        self
    }

    /// The values that a path leads to.
    pub fn select(&self, path: &str) -> Vec<&Value> {
        if path.starts_with('@') {
            return self.outside.get(path).into_iter().collect();
        }
        let mut found = vec![&self.document];
        for part in path.split(['.', '[']).filter(|part| !part.is_empty()) {
            found = found.into_iter().flat_map(|value| children(value, part)).collect();
        }
        found
    }

    /// Says what is there in the fact's place, if it does not hold.
    pub fn check(&self, fact: &str) -> Result<(), String> {
        let (path, pinned) = fact.split_once(' ').expect("a fact has a path and a type or value");
        let found = match path.strip_suffix(':') {
            Some(path) => self.types(path),
            None => vec![self.value(path)],
        };
        if self.select(path.trim_end_matches(':')).is_empty() {
            Err(format!("`{fact}` is gone"))
        } else if found.iter().any(|found| found == fact) {
            Ok(())
        } else {
            Err(format!("`{path} {pinned}` has become `{}`", found.join("`, `")))
        }
    }

    /// The facts that one word of a `pin` line asks for.
    pub fn facts(&self, word: &str) -> Vec<String> {
        let mut paths = BTreeSet::new();
        collect_paths(&self.document, "", &mut paths);
        let is_leaf = |path: &&String| {
            self.select(path).iter().all(|value| !value.is_object() && !value.is_array())
        };
        let facts = match word {
            "types" => paths.iter().flat_map(|path| self.types(path)).collect(),
            "values" => paths.iter().filter(is_leaf).map(|path| self.value(path)).collect(),
            _ if word.ends_with(':') => self.types(word.trim_end_matches(':')),
            _ if self.select(word).is_empty() => Vec::new(),
            _ => vec![self.value(word)],
        };
        assert!(!facts.is_empty(), "there is no `{word}` to pin in {}", self.log);
        facts
    }

    fn types(&self, path: &str) -> Vec<String> {
        let names: BTreeSet<_> = self.select(path).into_iter().map(type_name).collect();
        names.into_iter().map(|name| format!("{path}: {name}")).collect()
    }

    fn value(&self, path: &str) -> String {
        let values: Vec<_> = self.select(path).into_iter().map(Value::to_string).collect();
        format!("{path} = {}", values.join(", "))
    }
}

/// `part` is a field's name, or what follows a `[`.
fn children<'a>(value: &'a Value, part: &str) -> Vec<&'a Value> {
    match part.strip_suffix(']') {
        Some("") => value.as_array().into_iter().flatten().collect(),
        Some(index) => value.get(index.parse::<usize>().unwrap()).into_iter().collect(),
        None => value.get(part).into_iter().collect(),
    }
}

fn collect_paths(value: &Value, path: &str, paths: &mut BTreeSet<String>) {
    let below: Vec<_> = match value {
        Value::Array(items) => items.iter().map(|item| (format!("{path}[]"), item)).collect(),
        Value::Object(fields) => {
            fields.iter().map(|(name, field)| (format!("{path}.{name}"), field)).collect()
        }
        _ => Vec::new(),
    };
    for (path, child) in below {
        paths.insert(path.trim_start_matches('.').to_owned());
        collect_paths(child, &path, paths);
    }
}

fn type_name(value: &Value) -> &'static str {
    match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(number) if number.is_f64() => "float",
        Value::Number(_) => "integer",
        Value::String(_) => "string",
        Value::Array(_) => "array",
        Value::Object(_) => "object",
    }
}

#[test]
fn an_addition_passes_and_any_other_change_is_named() {
    let released = Outcome::of(br#"{"score": 1, "tests": [{"name": "a"}, {"name": "b"}]}"#);
    let facts = [released.facts("types"), released.facts("tests[].name")].concat();
    let faults = |json: &str| {
        let today = Outcome::of(json.as_bytes());
        facts.iter().filter_map(|fact| today.check(fact).err()).collect::<Vec<_>>()
    };
    let tests = r#""tests": [{"name": "a", "new": 0}, {"name": "b"}]"#;
    assert!(faults(&format!(r#"{{"score": 2, "new": 0, {tests}}}"#)).is_empty());
    assert_eq!(faults(&format!(r#"{{"points": 1, {tests}}}"#)), ["`score: integer` is gone"]);
    assert_eq!(
        faults(&format!(r#"{{"score": "1", {tests}}}"#)),
        ["`score: integer` has become `score: string`"]
    );
    assert_eq!(
        faults(r#"{"score": 1, "tests": [{"name": "a"}]}"#),
        [r#"`tests[].name = "a", "b"` has become `tests[].name = "a"`"#]
    );
}
