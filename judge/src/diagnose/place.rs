//! A place in one of the user's own files, as compilers and runtimes write it.

use crate::model::{Diagnosis, SourceFile};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place<'s> {
    pub file: SourceFile<'s>,
    pub line: usize,
    pub column: Option<usize>,
}

impl<'s> Place<'s> {
    /// The first `name:line`, `name:line:column` or `"name", line N` in a line of text, with what
    /// follows it.
    pub fn find<'t>(text: &'t str, files: &[SourceFile<'s>]) -> Option<(Self, &'t str)> {
        let starts_name = |at: usize| at == 0 || text[..at].ends_with([' ', '(', '"']);
        let in_file = |&file: &SourceFile<'s>| {
            let mut mentions = text.match_indices(file.name).filter(|(at, _)| starts_name(*at));
            mentions.find_map(|(at, name)| Some((at, Self::read(file, &text[at + name.len()..])?)))
        };
        files.iter().filter_map(in_file).min_by_key(|(at, _)| *at).map(|(_, found)| found)
    }

    fn read<'t>(file: SourceFile<'s>, after_name: &'t str) -> Option<(Self, &'t str)> {
        let (line, rest) =
            number_after(":", after_name).or_else(|| number_after("\", line ", after_name))?;
        let (column, rest) = match number_after(":", rest) {
            Some((column, rest)) => (Some(column), rest),
            None => (None, rest),
        };
        Some((Self { file, line, column }, rest))
    }

    /// The line's text. `None` if the file is shorter, as it may be after a `#line`.
    pub fn code(&self) -> Option<String> {
        let line = self.file.text.split(|&byte| byte == b'\n').nth(self.line - 1)?;
        Some(String::from_utf8_lossy(line).trim().to_owned())
    }

    pub fn given_to(&self, diagnosis: Diagnosis) -> Diagnosis {
        let file = Some(self.file.path.to_owned());
        Diagnosis { file, line: Some(self.line), column: self.column, ..diagnosis }
    }
}

fn number_after<'t>(mark: &str, text: &'t str) -> Option<(usize, &'t str)> {
    let text = text.strip_prefix(mark)?;
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = text[..text.len() - rest.len()].parse().ok().filter(|&number| number > 0)?;
    Some((number, rest))
}
