//! Fits text to the terminal.

use std::io::{self, Write};

use crate::documents::math::GLUE;
use crate::messages::{abridged, safe};

/// Prose is hard to read much wider than this.
const WIDEST: usize = 100;
/// In a block, in characters.
const LONGEST_LINE: usize = 300;

pub fn width() -> usize {
    terminal_size::terminal_size_of(io::stdout())
        .map_or(80, |(width, _)| usize::from(width.0).clamp(40, WIDEST))
}

/// Ends with a line break.
pub fn wrapped(text: &str, indent: &str) -> String {
    hanging(text, indent, indent)
}

pub fn hanging(text: &str, first: &str, rest: &str) -> String {
    let options = textwrap::Options::new(width()).initial_indent(first).subsequent_indent(rest);
    // Paths and commands must survive being copied.
    let options = options.break_words(false).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options).replace(GLUE, " ") + "\n"
}

/// A program's or a checker's message, indented. Nothing if it is empty.
pub fn remark(raw: &str) -> String {
    if raw.is_empty() { String::new() } else { wrapped(&safe(raw), "  ") }
}

pub fn bullets(items: &[String]) -> String {
    items.iter().map(|item| hanging(&safe(item), "  - ", "    ")).collect()
}

/// At most `most` lines, indented and otherwise as they are.
pub fn block(raw: &str, most: usize) -> String {
    let text = safe(raw.trim_end());
    let lines = text.lines().take(most).chain(text.lines().nth(most).map(|_| "…"));
    let indented = lines.map(|line| format!("  {}", abridged(line, LONGEST_LINE)));
    indented.map(|line| line.trim_end().to_owned() + "\n").collect()
}

/// [`safe`], for a stream that may be cut in the middle of a character.
pub struct SafeWriter<W> {
    inner: W,
    pending: Vec<u8>,
}

impl<W> SafeWriter<W> {
    pub fn new(inner: W) -> Self {
        Self { inner, pending: Vec::new() }
    }
}

impl<W: Write> Write for SafeWriter<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.pending.extend(bytes);
        let unfinished = self.pending.utf8_chunks().last().map_or(0, |chunk| chunk.invalid().len());
        let whole: Vec<u8> = self.pending.drain(..self.pending.len() - unfinished).collect();
        self.inner
            .write_all(safe(&String::from_utf8_lossy(&whole).replace("\r\n", "\n")).as_bytes())?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.inner.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_are_shown_and_greek_survives_being_split() {
        let mut writer = SafeWriter::new(Vec::new());
        "\x1b[2Jναι\u{9b}\u{202e}\n".bytes().for_each(|byte| writer.write_all(&[byte]).unwrap());
        assert_eq!(String::from_utf8(writer.inner).unwrap(), "␛[2Jναι\\u{9b}\\u{202e}\n");
    }
}
