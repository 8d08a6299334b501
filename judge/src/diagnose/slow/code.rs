//! The user's own files, as the notes about slowness look into them and quote them.

use std::ops::RangeInclusive;

use super::outline::{Block, Outline};
use super::profile::Line;
use crate::diagnose::place::Place;
use crate::model::language::Sampler;
use crate::model::{Diagnosis, Locale, Message, Source, SourceFile, text};

const LONGEST_QUOTED: usize = 100;

pub struct Code<'s> {
    files: Vec<SourceFile<'s>>,
    pub outlines: Vec<Outline>,
    pub sampler: Sampler,
    pub locale: Locale,
}

impl<'s> Code<'s> {
    pub fn new(source: &'s Source, locale: Locale) -> Self {
        let files = source.files();
        let sampler = source.language.sampler;
        let is_python = matches!(sampler, Sampler::Python | Sampler::PyPy);
        let outline =
            |file: &SourceFile| Outline::of(&String::from_utf8_lossy(file.text), is_python);
        Self { outlines: files.iter().map(outline).collect(), files, sampler, locale }
    }

    /// Whether a sample can fall on any line. A JIT's code is seen only at calls and loops' ends.
    pub fn has_exact_samples(&self) -> bool {
        matches!(self.sampler, Sampler::Native | Sampler::Python)
    }

    pub fn function_at(&self, line: Line) -> Option<&Block> {
        self.outlines[line.file].function_at(line.number)
    }

    pub fn mentions(&self, line: Line, words: &[&str]) -> bool {
        self.outlines[line.file].mentions(line.number, words)
    }

    pub fn name(&self, line: Line) -> &str {
        self.files[line.file].name
    }

    /// `None` if the file is shorter, as it may be after a `#line`.
    pub fn quote(&self, line: Line) -> Option<String> {
        Some(text::shortened(&self.place(line).code()?, LONGEST_QUOTED))
    }

    /// Several lines, indented as they are among themselves.
    pub fn quote_all(&self, file: usize, lines: &RangeInclusive<usize>) -> String {
        let text = String::from_utf8_lossy(self.files[file].text);
        let lines = text.lines().take(*lines.end()).skip(lines.start() - 1);
        // Editors that mix tabs with spaces take a tab for eight.
        let tab = " ".repeat(if lines.clone().any(|line| line.starts_with(' ')) { 8 } else { 4 });
        let lines: Vec<_> = lines.map(|line| line.trim_end().replace('\t', &tab)).collect();
        let lines = || lines.iter().filter(|line| !line.is_empty());
        let indent = lines().map(|line| line.len() - line.trim_start_matches(' ').len()).min();
        let quoted =
            lines().map(|line| text::shortened(&line[indent.unwrap_or(0)..], LONGEST_QUOTED));
        quoted.collect::<Vec<_>>().join("\n  ")
    }

    /// A note about a line, made of these messages one below another.
    pub fn note(&self, kind: &str, line: Line, messages: &[Message]) -> Diagnosis {
        let texts: Vec<_> = messages.iter().map(|message| message.text(self.locale)).collect();
        self.place(line).given_to(Diagnosis::with_text(kind, texts.join("\n")))
    }

    fn place(&self, line: Line) -> Place<'s> {
        Place { file: self.files[line.file], line: line.number, column: None }
    }
}
