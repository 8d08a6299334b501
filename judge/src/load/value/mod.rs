//! Reads TOML that people write. Every value remembers its line, so each error names file and line.

mod yaml;

use std::path::PathBuf;
use std::rc::Rc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::model::{Error, Folder, Locale, Localized, Message, Result, msg};

/// The version of every format that is read through this module.
const FORMAT: i64 = 1;
const YAML_FLAGS: [(&str, bool); 6] =
    [("true", true), ("false", false), ("yes", true), ("no", false), ("on", true), ("off", false)];

struct Document {
    path: PathBuf,
    text: String,
}

#[derive(Clone)]
pub struct Value {
    document: Rc<Document>,
    /// Where it starts in the text. The whole document has no line.
    offset: Option<usize>,
    pub key: String,
    data: Data,
}

#[derive(Clone)]
enum Data {
    Text(String),
    /// From YAML, where the reader decides whether it is text, a number or a flag.
    Scalar(String),
    Number(f64),
    Flag(bool),
    List(Vec<Value>),
    Table(Vec<Value>),
    Other,
}

impl Value {
    pub fn read(folder: &Folder, name: &str) -> Result<Self> {
        Self::parse(folder.path_of(name), folder.read_text(name)?)
    }

    pub fn parse(path: PathBuf, text: String) -> Result<Self> {
        let document = Rc::new(Document { path, text });
        let table =
            DeTable::parse(&document.text).map_err(|error| document.syntax_error(&error))?;
        let data = Data::Table(convert_table(&document, table.get_ref()));
        let mut root =
            Self { document: Rc::clone(&document), offset: None, key: String::new(), data };
        if let Some(format) = root.get("format")
            && format.number()? != FORMAT as f64
        {
            let message = msg!("format-unknown", format = format.number()?, known = FORMAT);
            return Err(format.error(message));
        }
        if let Data::Table(entries) = &mut root.data {
            entries.retain(|entry| entry.key != "format");
        }
        Ok(root)
    }

    pub fn error(&self, message: Message) -> Error {
        self.locate(Error::user(message))
    }

    /// Says that this key cannot stand beside `other`.
    pub fn conflict(&self, other: &str) -> Error {
        self.error(msg!("key-conflicts", key = self.key, other))
    }

    /// Fails if the table has `key`, which cannot stand beside `other`.
    pub fn refuse(&self, key: &str, other: &str) -> Result<()> {
        self.get(key).map_or(Ok(()), |value| Err(value.conflict(other)))
    }

    pub fn locate(&self, error: Error) -> Error {
        self.document.locate(error, self.offset)
    }

    pub fn entries(&self) -> Result<&[Self]> {
        match &self.data {
            Data::Table(entries) => Ok(entries),
            _ => Err(self.error(msg!("expected-table", key = self.key))),
        }
    }

    /// Requires a table with no key but these.
    pub fn allow(&self, known: &[&str]) -> Result<&Self> {
        match self.entries()?.iter().find(|entry| !known.contains(&entry.key.as_str())) {
            Some(entry) => {
                Err(entry.error(msg!("key-unknown", key = entry.key)).suggest(&entry.key, known))
            }
            None => Ok(self),
        }
    }

    pub fn get(&self, key: &str) -> Option<&Self> {
        self.entries().ok()?.iter().find(|entry| entry.key == key)
    }

    pub fn require(&self, key: &str, example: &str) -> Result<&Self> {
        self.get(key).ok_or_else(|| self.error(msg!("key-missing", key, example)))
    }

    pub fn optional<'v, T>(
        &'v self,
        key: &str,
        read: impl FnOnce(&'v Self) -> Result<T>,
    ) -> Result<Option<T>> {
        self.get(key).map(read).transpose()
    }

    pub fn or_default<'v, T: Default>(
        &'v self,
        key: &str,
        read: impl FnOnce(&'v Self) -> Result<T>,
    ) -> Result<T> {
        Ok(self.optional(key, read)?.unwrap_or_default())
    }

    pub fn text(&self) -> Result<String> {
        match &self.data {
            Data::Text(text) | Data::Scalar(text) => Ok(text.clone()),
            _ => Err(self.error(msg!("expected-text", key = self.key))),
        }
    }

    /// Text read by `parse`. A bare number goes to `parse` too, whose message names the missing unit.
    pub fn parsed<T>(&self, parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        let text = match self.data {
            Data::Number(number) => number.to_string(),
            _ => self.text()?,
        };
        parse(&text).map_err(|error| self.locate(error))
    }

    /// A finite number that is not negative.
    pub fn number(&self) -> Result<f64> {
        let number = match &self.data {
            Data::Number(number) => Some(*number),
            Data::Scalar(text) => text.trim().parse().ok(),
            _ => None,
        };
        let number = number.filter(|number| (0.0..1e15).contains(number));
        number.ok_or_else(|| self.error(msg!("expected-number", key = self.key)))
    }

    /// A whole number from 1 to `limit`.
    pub fn count(&self, limit: usize) -> Result<usize> {
        match self.number()? {
            count if count.fract() == 0.0 && (1.0..=limit as f64).contains(&count) => {
                Ok(count as usize)
            }
            _ => Err(self.error(msg!("expected-count", key = self.key, limit))),
        }
    }

    pub fn flag(&self) -> Result<bool> {
        match self.data {
            Data::Flag(flag) => Ok(flag),
            Data::Scalar(_) => self.choice(&YAML_FLAGS),
            _ => Err(self.error(msg!("expected-flag", key = self.key))),
        }
    }

    /// The items of a list. A single value stands for a list of one.
    pub fn items(&self) -> &[Self] {
        match &self.data {
            Data::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    pub fn texts(&self) -> Result<Vec<String>> {
        self.items().iter().map(Self::text).collect()
    }

    pub fn choice<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T> {
        let text = self.text()?;
        let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
        found.map(|(_, choice)| *choice).ok_or_else(|| {
            let error = self.error(msg!("value-unknown", key = self.key, value = text));
            error.suggest(&text, choices.iter().map(|(name, _)| name))
        })
    }

    pub fn localized(&self) -> Result<Localized> {
        if !matches!(self.data, Data::Table(_)) {
            return Ok(Localized(vec![(Locale::En, self.text()?)]));
        }
        self.allow(&Locale::ALL.map(Locale::code))?;
        let present =
            Locale::ALL.into_iter().filter_map(|locale| Some((locale, self.get(locale.code())?)));
        let texts = present.map(|(locale, value)| Ok((locale, value.text()?)));
        texts.collect::<Result<_>>().map(Localized)
    }
}

impl Document {
    fn line_at(&self, offset: usize) -> (usize, &str) {
        let before = &self.text.as_bytes()[..offset.min(self.text.len())];
        let index = before.iter().filter(|&&byte| byte == b'\n').count();
        (index + 1, self.text.lines().nth(index).unwrap_or_default())
    }

    fn locate(&self, error: Error, offset: Option<usize>) -> Error {
        let error = error.in_file(&self.path);
        match offset.map(|offset| self.line_at(offset)) {
            Some((number, line)) => error.at_line(number, line),
            None => error,
        }
    }

    fn syntax_error(&self, error: &toml::de::Error) -> Error {
        let offset = error.span().map(|span| span.start);
        let fix = match offset.map_or("", |offset| self.line_at(offset).1) {
            line if line.contains('\r') => msg!("toml-fix-line-ends"),
            line if line.starts_with("```") => msg!("toml-fix-fence"),
            line if line.contains(['“', '”', '‘', '’', '«', '»']) => {
                msg!("toml-fix-quotes")
            }
            line if line.contains(['\u{a0}', '\u{200b}', '\u{feff}']) => msg!("toml-fix-spaces"),
            _ => msg!("toml-fix"),
        };
        self.locate(Error::user(msg!("toml-syntax", cause = error.message())).note(fix), offset)
    }
}

/// In the file's order. The parser bounds the nesting, and so this recursion.
fn convert_table(document: &Rc<Document>, table: &DeTable) -> Vec<Value> {
    table.iter().map(|(key, value)| convert(document, key.get_ref(), value)).collect()
}

fn convert(document: &Rc<Document>, key: &str, value: &Spanned<DeValue>) -> Value {
    let data = match value.get_ref() {
        DeValue::String(text) => Data::Text(text.to_string()),
        DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix())
            .map_or(Data::Other, |number| Data::Number(number as f64)),
        DeValue::Float(number) => number.as_str().parse().map_or(Data::Other, Data::Number),
        DeValue::Boolean(flag) => Data::Flag(*flag),
        DeValue::Array(items) => {
            Data::List(items.iter().map(|item| convert(document, key, item)).collect())
        }
        DeValue::Table(table) => Data::Table(convert_table(document, table)),
        DeValue::Datetime(_) => Data::Other,
    };
    let offset = Some(value.span().start);
    Value { document: Rc::clone(document), offset, key: key.to_owned(), data }
}
