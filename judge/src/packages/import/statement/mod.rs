//! Statements in Markdown, HTML or TeX, made into Agon's Markdown with their images attached.

mod cursor;
mod html;
mod macros;
pub mod markdown;
mod tex;

use std::collections::BTreeSet;

use super::draft::Draft;
use super::package::Package;
use crate::model::file_name::extension;
use crate::model::{Locale, msg};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Markup {
    Markdown,
    Tex,
    Html,
}

#[derive(Default)]
pub struct Converted {
    pub markdown: String,
    /// From `\problemname`, or a `problem` environment.
    pub title: Option<String>,
    /// Commands that were dropped, with their arguments kept as text.
    pub unknown: BTreeSet<String>,
}

/// Gives an image's path in the problem, for its name in the statement.
type Images<'a> = &'a mut dyn FnMut(&str) -> Option<String>;

impl Markup {
    pub fn of(file: &str) -> Option<Self> {
        match extension(file).as_str() {
            "md" | "markdown" => Some(Self::Markdown),
            "tex" => Some(Self::Tex),
            "html" | "htm" => Some(Self::Html),
            _ => None,
        }
    }
}

/// For a tag such as `el-GR`, if it is one of Agon's.
pub fn locale_of(tag: &str) -> Option<Locale> {
    let language = tag.split(['-', '_']).next().unwrap_or_default();
    Locale::ALL.into_iter().find(|locale| locale.code().eq_ignore_ascii_case(language))
}

impl Draft {
    /// Attaches the images that `text` takes from `folder`, and notes what could not be converted.
    pub fn convert(
        &mut self,
        markup: Markup,
        text: &str,
        folder: &Package,
        file: &str,
    ) -> Converted {
        let mut missing = BTreeSet::new();
        let mut image = |name: &str| {
            let named = ["", ".png", ".jpg", ".jpeg", ".svg", ".pdf"]
                .map(|ending| format!("{name}{ending}"));
            let found = named.iter().find_map(|name| Some((name, folder.file(name).ok()?)));
            missing.extend(found.is_none().then(|| name.to_owned()));
            found.map(|(name, content)| self.attach(name, content))
        };
        let converted = match markup {
            Markup::Markdown => markdown::relink(text, &mut image),
            Markup::Tex => tex::to_markdown(text, &mut image),
            Markup::Html => html::to_markdown(text, &mut image),
        };
        let list = |names: &BTreeSet<String>| {
            names.iter().take(20).cloned().collect::<Vec<_>>().join(", ")
        };
        if !converted.unknown.is_empty() {
            let names = list(&converted.unknown);
            self.notes.push(msg!("import-markup-unknown", file, names));
        }
        if !missing.is_empty() {
            self.notes.push(msg!("import-images-missing", file, names = list(&missing)));
        }
        converted
    }
}
