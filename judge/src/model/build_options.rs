//! The macros and the language standards with which a problem's programs and submissions are built.

use serde::{Deserialize, Serialize};

use super::Language;

/// Contestants' templates read their own files unless it is defined.
const ONLINE_JUDGE: &str = "ONLINE_JUDGE";
/// Whichever standard a language's `compile` names.
pub const DEFAULT_STANDARD: &str = "default";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BuildOptions {
    pub online_judge: bool,
    /// Each is `NAME` or `NAME=VALUE`.
    pub macros: Vec<String>,
    /// Of any languages. A source is built with the first of its own under which it compiles.
    pub standards: Vec<String>,
}

impl Default for BuildOptions {
    fn default() -> Self {
        Self { online_judge: true, macros: Vec::new(), standards: Vec::new() }
    }
}

impl BuildOptions {
    /// Adds a macro, in place of any that has its name.
    pub fn define(&mut self, whole: &str) {
        self.macros.retain(|known| known.split('=').next() != whole.split('=').next());
        self.macros.push(whole.to_owned());
    }

    /// One of a language's `define` templates, filled in for each macro.
    pub fn macro_flags(&self, template: &[String]) -> Vec<String> {
        let flags = |whole: &str| {
            let (name, value) = whole.split_once('=').unwrap_or((whole, "true"));
            let fill = |word: &String| {
                word.replace("{name}", name).replace("{macro}", whole).replace("{value}", value)
            };
            template.iter().map(fill).collect::<Vec<_>>()
        };
        self.all_macros().flat_map(flags).collect()
    }

    /// The macros as variables, which every language can read.
    pub fn environment(&self) -> Vec<(String, String)> {
        let parts = self.all_macros().map(|whole| whole.split_once('=').unwrap_or((whole, "1")));
        parts.map(|(name, value)| (name.to_owned(), value.to_owned())).collect()
    }

    /// The flags of each standard to try. There is at least one.
    pub fn standard_flags<'l>(&self, language: &'l Language) -> Vec<&'l [String]> {
        let flags = |name: &String| {
            if name == DEFAULT_STANDARD {
                Some(&[][..])
            } else {
                language.standards.get(name).map(Vec::as_slice)
            }
        };
        let own: Vec<_> = self.standards.iter().filter_map(flags).collect();
        if own.is_empty() { vec![&[]] } else { own }
    }

    fn all_macros(&self) -> impl Iterator<Item = &str> {
        let own = self.macros.iter().map(String::as_str);
        self.online_judge.then_some(ONLINE_JUDGE).into_iter().chain(own)
    }
}
