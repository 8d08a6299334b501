//! Reads a validator that is a Checktestdata grammar.

use std::path::{Path, PathBuf};

use crate::model::checktestdata::{Grammar, Mistake};
use crate::model::limits::MAX_SOURCE;
use crate::model::{Error, Folder, Locale, Result, msg, text};

pub struct GrammarFile {
    pub grammar: Grammar,
    pub source: String,
    path: PathBuf,
}

impl GrammarFile {
    pub fn read(folder: &Folder, file: &str) -> Result<Self> {
        let source = text::decode_text(&folder.read(file, MAX_SOURCE)?);
        let path = folder.path_of(file);
        let grammar = Grammar::parse(&source).map_err(|mistake| error(&path, &source, mistake))?;
        Ok(Self { grammar, source, path })
    }

    /// Why it does not allow the input, if it does not.
    pub fn objection(&self, input: &[u8], locale: Locale) -> Result<Option<String>> {
        let Self { grammar, source, path } = self;
        let rejection = grammar.check(input).map_err(|mistake| error(path, source, mistake))?;
        Ok(rejection.map(|rejection| {
            let (line, rule) = (rejection.line, rejection.grammar_line);
            let file = path.file_name().unwrap_or_default().display();
            msg!("ctd-rejected", line, cause = rejection.cause.text(locale), file, rule)
                .text(locale)
        }))
    }
}

fn error(path: &Path, source: &str, Mistake { line, cause }: Mistake) -> Error {
    let shown = source.lines().nth(line - 1).unwrap_or_default();
    Error::judge(cause).in_file(path).at_line(line, shown)
}
