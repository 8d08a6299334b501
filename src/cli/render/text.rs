//! Fits text to the terminal.

use std::io::{self, Write};

use crate::documents::math::GLUE;
use crate::messages::safe;

/// Prose is hard to read much wider than this.
const WIDEST: usize = 100;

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
    textwrap::fill(
        text,
        options.break_words(false).word_splitter(textwrap::WordSplitter::NoHyphenation),
    )
    .replace(GLUE, " ")
        + "\n"
}

/// At most `most` lines, indented and otherwise as they are.
pub fn block(raw: &str, most: usize) -> String {
    let text = safe(raw.trim_end());
    let lines = text.lines().take(most).chain(text.lines().nth(most).map(|_| "…"));
    let cut = |line: &str| {
        line.char_indices()
            .nth(300)
            .map_or_else(|| line.to_owned(), |(end, _)| format!("{}…", &line[..end]))
    };
    lines.map(|line| format!("  {}", cut(line)).trim_end().to_owned() + "\n").collect()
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
