//! Reads other judges' YAML into the values that TOML gives, within limits of nesting and size.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::rc::Rc;

use agon_sandbox::ByteSize;
use yaml_rust2::parser::{Event, Parser};
use yaml_rust2::scanner::TScalarStyle;

use super::{Data, Document};
use crate::load::Value;
use crate::model::{Error, Message, Result, msg};

const MAX_DEPTH: usize = 32;
/// Each value counts as its text and this much more, as often as aliases repeat it.
const VALUE_BYTES: usize = 64;
const MAX_EXPANDED: usize = 16 << 20;

struct Reader<'t> {
    document: &'t Rc<Document>,
    parser: Parser<std::str::Chars<'t>>,
    line_starts: Vec<usize>,
    /// Each with its expanded size and its depth.
    anchors: HashMap<usize, (Data, usize, usize)>,
    expanded: usize,
    deepest: usize,
}

impl Value {
    /// On one line, as a document that reads the same.
    pub fn as_yaml(&self) -> String {
        let quoted = |text: &str| serde_json::Value::from(text).to_string();
        let is_plain = |text: &str| {
            !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || "._-".contains(c))
        };
        let entry = |entry: &Self| format!("{}: {}", quoted(&entry.key), entry.as_yaml());
        match &self.data {
            Data::Scalar(text) if is_plain(text) && text != "-" => text.clone(),
            Data::List(items) => {
                format!("[{}]", Vec::from_iter(items.iter().map(Self::as_yaml)).join(", "))
            }
            Data::Table(entries) => {
                format!("{{{}}}", Vec::from_iter(entries.iter().map(entry)).join(", "))
            }
            _ => quoted(&self.text().unwrap_or_default()),
        }
    }

    pub fn parse_yaml(path: PathBuf, text: String) -> Result<Self> {
        let document = Rc::new(Document { path, text });
        let breaks = document.text.match_indices('\n').map(|(at, _)| at + 1);
        let mut reader = Reader {
            document: &document,
            parser: Parser::new_from_str(&document.text),
            line_starts: [0].into_iter().chain(breaks).collect(),
            anchors: HashMap::new(),
            expanded: 0,
            deepest: 0,
        };
        let data = match reader.value("", 0)?.map(|root| root.data) {
            None | Some(Data::Other) => Data::Table(Vec::new()),
            Some(table @ Data::Table(_)) => table,
            Some(_) => return Err(reader.error(None, msg!("yaml-not-table"))),
        };
        Ok(Self { document: Rc::clone(&document), offset: None, key: String::new(), data })
    }

    pub fn is_table(&self) -> bool {
        matches!(self.data, Data::Table(_))
    }

    pub fn is_list(&self) -> bool {
        matches!(self.data, Data::List(_))
    }
}

impl Reader<'_> {
    fn error(&self, offset: Option<usize>, message: Message) -> Error {
        self.document.locate(Error::user(message), offset)
    }

    /// `None` at the end of a list, a table or the document.
    fn value(&mut self, key: &str, depth: usize) -> Result<Option<Value>> {
        let next = self.parser.next_token();
        let line = next.as_ref().map_or_else(|error| error.marker().line(), |(_, at)| at.line());
        let offset = self.line_starts.get(line.saturating_sub(1)).copied();
        let syntax = |cause: &str| self.error(offset, msg!("yaml-syntax", cause));
        let (event, _) = next.map_err(|error| syntax(error.info()))?;
        let before = self.expanded;
        let deepest = std::mem::replace(&mut self.deepest, depth);
        self.grow(offset, VALUE_BYTES + key.len(), depth)?;
        let (data, anchor) = match event {
            Event::StreamStart | Event::DocumentStart => return self.value(key, depth),
            Event::Scalar(text, style, anchor, _) => {
                self.grow(offset, text.len(), depth)?;
                let is_null = ["", "~", "null", "Null", "NULL"].contains(&text.as_str());
                let data = match style {
                    TScalarStyle::Plain if is_null => Data::Other,
                    _ => Data::Scalar(text),
                };
                (data, anchor)
            }
            Event::Alias(anchor) => {
                let (size, below) =
                    self.anchors.get(&anchor).map_or((usize::MAX, 0), |at| (at.1, at.2));
                self.grow(offset, size, depth + below)?;
                (self.anchors[&anchor].0.clone(), 0)
            }
            Event::SequenceStart(anchor, _) => {
                let items = std::iter::from_fn(|| self.value(key, depth + 1).transpose());
                (Data::List(items.collect::<Result<_>>()?), anchor)
            }
            Event::MappingStart(anchor, _) => (Data::Table(self.entries(depth + 1)?), anchor),
            _ => {
                self.deepest = deepest;
                return Ok(None);
            }
        };
        if anchor > 0 {
            let size = self.expanded - before;
            self.anchors.insert(anchor, (data.clone(), size, self.deepest - depth));
            self.grow(offset, size, depth)?;
        }
        self.deepest = self.deepest.max(deepest);
        Ok(Some(Value { document: Rc::clone(self.document), offset, key: key.to_owned(), data }))
    }

    /// A later key replaces an earlier one, as in the tools that these files were written for.
    fn entries(&mut self, depth: usize) -> Result<Vec<Value>> {
        let mut own = Vec::new();
        let mut merged = Vec::new();
        while let Some(key) = self.value("", depth)? {
            let name = key.text().unwrap_or_default();
            let Some(value) = self.value(&name, depth)? else { break };
            if name == "<<" {
                for table in value.items().iter().rev() {
                    merged.extend_from_slice(table.entries()?);
                }
            } else {
                own.push(Value { offset: key.offset, ..value });
            }
        }
        let mut seen = HashSet::new();
        let latest =
            merged.into_iter().chain(own).rev().filter(|entry| seen.insert(entry.key.clone()));
        let mut entries: Vec<_> =
            latest.filter(|entry| !matches!(entry.data, Data::Other)).collect();
        entries.reverse();
        Ok(entries)
    }

    fn grow(&mut self, offset: Option<usize>, size: usize, depth: usize) -> Result<()> {
        self.expanded = self.expanded.saturating_add(size);
        self.deepest = self.deepest.max(depth);
        if depth > MAX_DEPTH {
            return Err(self.error(offset, msg!("nested-too-deep", limit = MAX_DEPTH)));
        }
        if self.expanded > MAX_EXPANDED {
            let limit = ByteSize(MAX_EXPANDED as u64);
            return Err(self.error(offset, msg!("yaml-expands", limit)));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<Value> {
        Value::parse_yaml("a.yaml".into(), text.to_owned())
    }

    #[test]
    fn a_scalar_is_whatever_its_reader_wants() {
        let root = parse("a: &x {n: 007, f: yes}\nb:\n  <<: *x\n  f: 'off'\nc:\n").unwrap();
        let a = root.get("a").unwrap();
        let b = root.get("b").unwrap();
        assert_eq!(b.get("n").unwrap().text().unwrap(), "007");
        assert_eq!(b.get("n").unwrap().number().unwrap(), 7.0);
        assert!(a.get("f").unwrap().flag().unwrap() && !b.get("f").unwrap().flag().unwrap());
        assert!(
            root.get("c").is_none() && parse("# nothing\n").unwrap().entries().unwrap().is_empty()
        );
        assert!(b.get("f").unwrap().number().unwrap_err().to_string().starts_with("a.yaml:4:"));
    }

    #[test]
    fn bombs_are_refused() {
        let levels = |repeats: usize, count: usize| -> String {
            let level =
                |n: usize| format!("a{n}: &a{n} [{}]\n", format!("*a{},", n - 1).repeat(repeats));
            "a0: &a0 x\n".to_owned() + &(1..count).map(level).collect::<String>()
        };
        for (text, refusal) in [
            (levels(9, 20), "aliases"),
            (levels(1, 100), "nested"),
            ("a: &a [*a]".to_owned(), "aliases"),
            (format!("a:\n{}x", "- ".repeat(100_000)), "nested"),
        ] {
            assert!(parse(&text).err().unwrap().to_string().contains(refusal));
        }
        assert!(parse(&"[".repeat(100_000)).is_err());
    }
}
