//! Reads XML, within limits of nesting and size, into elements that remember their lines.

use std::path::Path;
use std::rc::Rc;

use crate::model::{Error, Message, Result, msg};

const MAX_DEPTH: usize = 32;
const MAX_NODES: u32 = 1_000_000;

pub struct Element {
    pub name: String,
    /// Its own text, trimmed.
    pub text: String,
    pub children: Vec<Element>,
    attributes: Vec<(String, String)>,
    document: Rc<(Box<Path>, String)>,
    offset: usize,
}

impl Element {
    /// A DTD is refused, so no entity can expand.
    pub fn parse(path: &Path, text: &str) -> Result<Self> {
        let refused = |message| Error::user(message).in_file(path);
        if is_too_deep(text) {
            return Err(refused(msg!("nested-too-deep", limit = MAX_DEPTH)));
        }
        let options = roxmltree::ParsingOptions { nodes_limit: MAX_NODES, ..Default::default() };
        let parsed = roxmltree::Document::parse_with_options(text, options)
            .map_err(|cause| refused(msg!("xml-syntax", cause)))?;
        Ok(Self::convert(parsed.root_element(), &Rc::new((path.into(), text.to_owned()))))
    }

    fn convert(node: roxmltree::Node, document: &Rc<(Box<Path>, String)>) -> Self {
        let texts =
            node.children().filter(|child| child.is_text()).filter_map(|child| child.text());
        let elements = node.children().filter(|child| child.is_element());
        let owned = |at: roxmltree::Attribute| (at.name().to_owned(), at.value().to_owned());
        Self {
            name: node.tag_name().name().to_owned(),
            text: texts.collect::<String>().trim().to_owned(),
            children: elements.map(|child| Self::convert(child, document)).collect(),
            attributes: node.attributes().map(owned).collect(),
            document: Rc::clone(document),
            offset: node.range().start,
        }
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    /// Every element at a path of names, such as `assets/solutions/solution`.
    pub fn all(&self, path: &str) -> Vec<&Self> {
        path.split('/').fold(vec![self], |found, name| {
            let children = found.into_iter().flat_map(|parent| &parent.children);
            children.filter(|child| child.name == name).collect()
        })
    }

    pub fn first(&self, path: &str) -> Option<&Self> {
        self.all(path).into_iter().next()
    }

    /// The first element at `path` whose attribute `name` has this value.
    pub fn find(&self, path: &str, name: &str, value: &str) -> Option<&Self> {
        self.all(path).into_iter().find(|element| element.attribute(name) == Some(value))
    }

    pub fn error(&self, message: Message) -> Error {
        let (path, text) = &*self.document;
        let index = text[..self.offset].matches('\n').count();
        let line = text.lines().nth(index).unwrap_or_default();
        Error::user(message).in_file(path).at_line(index + 1, line.trim())
    }
}

/// The parser recurses, so depth is measured first.
fn is_too_deep(mut text: &str) -> bool {
    let mut depth = 0usize;
    while let Some((_, tag)) = text.split_once('<') {
        let skipped = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>")];
        if let Some((start, end)) = skipped.iter().find(|(start, _)| tag.starts_with(start)) {
            text = tag[start.len()..].split_once(end).map_or("", |(_, rest)| rest);
            continue;
        }
        let mut quote = None;
        let ends_tag = |c: char| {
            quote = match quote {
                None if c == '"' || c == '\'' => Some(c),
                open => open.filter(|open| *open != c),
            };
            c == '>' && quote.is_none()
        };
        let (inside, rest) = tag.split_once(ends_tag).unwrap_or((tag, ""));
        if inside.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !inside.ends_with('/') {
            depth += 1;
        }
        if depth > MAX_DEPTH {
            return true;
        }
        text = rest;
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn elements_are_found_by_path_and_know_their_lines() {
        let text = "<?xml version='1.0'?>\n<a>\n<b><c n='1'> x </c></b>\n<b><c n='2'/></b></a>";
        let root = Element::parse("p.xml".as_ref(), text).unwrap();
        let found = root.all("b/c");
        assert_eq!(
            (root.first("b/c").unwrap().text.as_str(), found[1].attribute("n")),
            ("x", Some("2"))
        );
        assert!(found[1].error(msg!("file-missing")).to_string().starts_with("p.xml:4:"));
    }

    #[test]
    fn deep_nesting_and_entities_are_refused() {
        let entity = "<!DOCTYPE a [<!ENTITY x 'y'>]><a>&x;</a>".to_owned();
        for text in ["<a b='/>'>".repeat(200_000), "<a><!--></a>-->".repeat(200_000), entity] {
            assert!(Element::parse("p.xml".as_ref(), &text).is_err());
        }
    }
}
