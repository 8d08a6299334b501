//! BAPCtools' `generators.yaml`, as a list of test cases and of groups' settings.

use std::collections::HashMap;

use sha2::{Digest, Sha512};

use crate::load::Value;
use crate::model::limits::MAX_TESTS;
use crate::model::{Result, msg};
use crate::packages::paths::joined;

const SETTINGS_FILES: [&str; 2] = ["test_group.yaml", "testdata.yaml"];
/// The texts that a case may give, by the endings of their files.
const GIVEN: [&str; 6] = ["in", "ans", "out", "in.statement", "ans.statement", "interaction"];

#[derive(Default)]
pub struct Recipes {
    pub cases: Vec<Recipe>,
    /// Paths from `data/`, and texts.
    pub settings: Vec<(String, String)>,
    /// A group's path, and a case that it has too.
    pub included: Vec<(String, usize)>,
    /// The cases of each key, which `include` may name.
    by_key: HashMap<String, Vec<usize>>,
}

#[derive(Clone, Default)]
pub struct Recipe {
    /// From `data/`, without `.in`.
    pub path: String,
    /// The generator's name and its arguments, with the position of the seed among those.
    pub command: Option<(Vec<String>, Option<usize>)>,
    /// From `generators/`, without `.in`.
    pub copy: Option<String>,
    /// Endings and texts.
    pub given: Vec<(String, String)>,
    pub solution: Option<String>,
    salt: String,
}

impl Recipes {
    pub fn read(root: &Value) -> Result<Self> {
        let mut recipes = Self::default();
        let inherited = Recipe::default().inheriting(root)?;
        recipes.add_settings(root, "");
        for name in ["sample", "secret"] {
            if let Some(group) = root.get("data").and_then(|data| data.get(name)) {
                recipes.add_group(group, name, &inherited)?;
            }
        }
        Ok(recipes)
    }

    fn add_settings(&mut self, group: &Value, path: &str) {
        for file in SETTINGS_FILES {
            self.settings
                .extend(group.get(file).map(|table| (joined(path, file), table.as_yaml())));
        }
    }

    fn add_group(&mut self, group: &Value, path: &str, above: &Recipe) -> Result<()> {
        let inherited = above.inheriting(group)?;
        self.add_settings(group, path);
        let (first_case, first_included) = (self.cases.len(), self.included.len());
        let data = group.get("data");
        let is_numbered = data.is_some_and(Value::is_list);
        let tables = data.map_or(&[][..], Value::items);
        let entries: Vec<_> =
            tables.iter().flat_map(|table| table.entries().unwrap_or_default()).collect();
        let width = entries.len().to_string().len();
        for (number, entry) in (1..).zip(entries) {
            let key = if entry.key == "~" { "" } else { &entry.key };
            if key.contains('/') || key.starts_with('.') {
                return Err(entry.error(msg!("file-name-bad", name = key)));
            }
            let name = match key.trim_end_matches(".in") {
                "" => format!("{number:0width$}"),
                key if is_numbered => format!("{number:0width$}-{key}"),
                key => key.to_owned(),
            };
            if ["data", "include", "type"].iter().any(|key| entry.get(key).is_some()) {
                self.add_group(entry, &joined(path, &name), &inherited)?;
            } else {
                self.add_cases(entry, &joined(path, &name), &inherited)?;
            }
        }
        for name in group.get("include").map_or(&[][..], Value::items) {
            let unknown = || {
                name.error(msg!(
                    "value-unknown",
                    key = "include",
                    value = name.text().unwrap_or_default()
                ))
            };
            let cases = self.by_key.get(&name.text()?).ok_or_else(unknown)?;
            self.included.extend(cases.iter().map(|&case| (path.to_owned(), case)));
            self.require_room(name)?;
        }
        let included = self.included[first_included..].iter().map(|(_, case)| *case);
        let mut all: Vec<_> = (first_case..self.cases.len()).chain(included).collect();
        all.sort_unstable();
        all.dedup();
        self.by_key.insert(group.key.clone(), all);
        Ok(())
    }

    fn add_cases(&mut self, entry: &Value, path: &str, above: &Recipe) -> Result<()> {
        let first = self.cases.len();
        let mut recipe = above.inheriting(entry)?;
        recipe.copy = entry.optional("copy", Value::text)?;
        for ending in GIVEN {
            // A table there is a link to another of the case's files.
            if let Some(text) = entry.get(ending).and_then(|text| text.text().ok()) {
                let line_end = if text.is_empty() || text.ends_with('\n') { "" } else { "\n" };
                recipe.given.push((ending.to_owned(), text + line_end));
            }
        }
        recipe.given.extend(entry.get("yaml").map(|table| ("yaml".to_owned(), table.as_yaml())));
        let command = if entry.is_table() {
            entry.get("generate").or(entry.get("input"))
        } else {
            Some(entry)
        };
        let counts = entry.optional("count", counts)?;
        for count in counts.clone().unwrap_or(vec![1]) {
            let path = if counts.is_some() { format!("{path}-{count}") } else { path.to_owned() };
            let command = command.map(|command| words(command, count, &recipe.salt)).transpose()?;
            self.cases.push(Recipe { path, command, ..recipe.clone() });
            self.require_room(entry)?;
        }
        self.by_key.insert(entry.key.clone(), (first..self.cases.len()).collect());
        Ok(())
    }

    fn require_room(&self, place: &Value) -> Result<()> {
        let is_full = self.cases.len() + self.included.len() > MAX_TESTS;
        if is_full { Err(place.error(msg!("tests-too-many", limit = MAX_TESTS))) } else { Ok(()) }
    }
}

impl Recipe {
    fn inheriting(&self, table: &Value) -> Result<Self> {
        Ok(Self {
            solution: table.optional("solution", Value::text)?.or(self.solution.clone()),
            salt: table.optional("random_salt", Value::text)?.unwrap_or(self.salt.clone()),
            ..Self::default()
        })
    }
}

/// From `3`, `[2, 5]` or `7..=9`.
fn counts(value: &Value) -> Result<Vec<i64>> {
    let listed = || -> Option<Vec<i64>> {
        if value.is_list() {
            return value.texts().ok()?.iter().map(|count| count.parse().ok()).collect();
        }
        let text = value.text().ok()?;
        let (first, last) = text.split_once("..=").unwrap_or(("1", &text));
        Some((first.parse().ok()?..=last.parse().ok()?).take(1001).collect())
    };
    let counts = listed().filter(|counts| (1..=1000).contains(&counts.len()));
    counts.ok_or_else(|| value.error(msg!("expected-number", key = "count")))
}

/// The seed must be BAPCtools' own, for the tests to be those of the contest.
fn words(command: &Value, count: i64, salt: &str) -> Result<(Vec<String>, Option<usize>)> {
    let text = command.text()?.replace("{count}", &count.to_string());
    let of_count = if count == 1 { String::new() } else { format!(":{}", i128::from(count) - 1) };
    let hash = Sha512::digest(format!("{salt}{of_count}{}", text.trim()));
    let seed = u32::from_be_bytes([hash[60], hash[61], hash[62], hash[63]]) % (1 << 31);
    let words = shlex::split(&text).filter(|words| !words.is_empty());
    let mut words = words.ok_or_else(|| command.error(msg!("call-bad")))?;
    let mut seed_at = None;
    for (position, word) in words.iter_mut().skip(1).enumerate() {
        if let Some((before, rest)) = word.split_once("{seed")
            && let Some((_, after)) = rest.split_once('}')
        {
            seed_at = (before.is_empty() && after.is_empty()).then_some(position);
            *word = format!("{before}{seed}{after}");
        }
        *word = word.replace("{name}", "testcase");
    }
    Ok((words, seed_at))
}
