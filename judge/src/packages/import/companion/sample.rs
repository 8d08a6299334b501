//! Turns a sample that was copied from a web page into the text that a program expects.

use crate::model::{Message, msg};

/// Some of the extension's parsers send HTML as it is, or misread the page's encoding. A sample
/// could truly hold these, so they are pointed out and not changed.
const SIGNS_OF_MISREADING: [&str; 5] = ["&lt;", "&gt;", "&amp;", "&nbsp;", "\u{fffd}"];

/// Adds a note on anything that was changed but line ends, and on anything that looks wrong.
pub fn cleaned(sent: &str, number: usize, notes: &mut Vec<Message>) -> String {
    let lines = sent.replace("\r\n", "\n").replace('\r', "\n");
    let mut text: String = lines.chars().filter_map(plain).collect();
    if text != lines {
        notes.push(msg!("posted-sample-cleaned", number));
    }
    if let Some(suspect) = SIGNS_OF_MISREADING.into_iter().find(|suspect| text.contains(suspect)) {
        notes.push(msg!("posted-sample-suspect", number, text = suspect));
    }
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    text
}

/// What a reader of the page takes a character for.
fn plain(c: char) -> Option<char> {
    match c {
        // A soft hyphen, characters of no width, marks of direction, and a byte order mark.
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => None,
        '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{feff}' => None,
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        _ if c.is_whitespace() && !c.is_ascii() => Some(' '),
        _ => Some(c),
    }
}
