//! Reads whitespace-separated tokens, and blames the right party when one is missing or malformed.

use std::io::{BufRead, Read};
use std::ops::RangeInclusive;

use crate::{fail, reject, tr};

/// A stream of tokens. A fault in the contestant's stream is a wrong answer; in the input or the
/// reference's answer it is a judge error.
pub struct Tokens {
    bytes: std::io::Bytes<Box<dyn BufRead>>,
    contestant: bool,
    started: bool,
}

impl Tokens {
    pub(crate) fn new(reader: Box<dyn BufRead>, contestant: bool) -> Self {
        Self { bytes: reader.bytes(), contestant, started: false }
    }

    /// The next token, or `None` at the end. Reads no further than the byte after it.
    pub fn next_word(&mut self) -> Option<String> {
        let mut token = Vec::new();
        for byte in &mut self.bytes {
            let byte = byte.unwrap_or_else(|error| fail(&format!("cannot read: {error}")));
            if !matches!(byte, b' ' | b'\t'..=b'\r') {
                token.push(byte);
            } else if !token.is_empty() {
                break;
            }
            if !self.started && token == "\u{feff}".as_bytes() {
                token.clear();
            }
        }
        self.started = true;
        (!token.is_empty()).then(|| String::from_utf8_lossy(&token).into_owned())
    }

    pub fn word(&mut self) -> String {
        self.next_word().unwrap_or_else(|| {
            self.blame(tr("the output ends too early", "η έξοδος τελειώνει πρόωρα"))
        })
    }

    pub fn int(&mut self) -> i64 {
        let token = self.word();
        canonical_int(&token).unwrap_or_else(|| {
            let complaint =
                tr("expected a 64-bit integer, found", "αναμενόταν ακέραιος 64 bit, βρέθηκε");
            self.blame(&format!("{complaint} {}", quoted(&token)))
        })
    }

    /// An integer within `range`; `name` says what it is in the message.
    pub fn int_in(&mut self, range: RangeInclusive<i64>, name: &str) -> i64 {
        let value = self.int();
        if !range.contains(&value) {
            let outside = tr("is outside", "είναι εκτός του διαστήματος");
            self.blame(&format!("{name} = {value} {outside} {}..{}", range.start(), range.end()));
        }
        value
    }

    pub fn ints(&mut self, count: usize) -> Vec<i64> {
        (0..count).map(|_| self.int()).collect()
    }

    /// One of `choices`, as its position among them.
    pub fn one_of(&mut self, choices: &[&str]) -> usize {
        let token = self.word();
        choices.iter().position(|choice| *choice == token).unwrap_or_else(|| {
            let (expected, found) = (tr("expected", "αναμενόταν"), tr("found", "βρέθηκε"));
            let choices = choices.join(tr(" or ", " ή "));
            self.blame(&format!("{expected} {choices}, {found} {}", quoted(&token)))
        })
    }

    /// Requires that no token is left.
    pub fn end(&mut self) {
        if let Some(token) = self.next_word() {
            let complaint =
                tr("extra output after the answer:", "περιττή έξοδος μετά την απάντηση:");
            self.blame(&format!("{complaint} {}", quoted(&token)));
        }
    }

    /// Ends the program, blaming whoever wrote this stream.
    pub fn blame(&self, reason: &str) -> ! {
        if self.contestant { reject(reason) } else { fail(reason) }
    }
}

/// An integer in its one plain spelling: no `+`, no leading zero, no `-0`.
pub(crate) fn canonical_int(token: &str) -> Option<i64> {
    let digits = token.strip_prefix('-').unwrap_or(token);
    let plain = token == "0" || digits.starts_with(|first| matches!(first, '1'..='9'));
    token.parse().ok().filter(|_| plain)
}

pub(crate) fn quoted(token: &str) -> String {
    match token.char_indices().nth(30) {
        Some((cut, _)) => format!("\"{}…\"", &token[..cut]),
        None => format!("\"{token}\""),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn skips_a_bom_and_every_kind_of_space() {
        let mut tokens = Tokens::new(Box::new("\u{feff}WIN\r\n\x0b 1\t-2\n\n".as_bytes()), true);
        assert_eq!(tokens.one_of(&["LOSE", "WIN"]), 1);
        assert_eq!(tokens.ints(2), [1, -2]);
        assert_eq!(tokens.next_word(), None);
    }

    #[test]
    fn integers_have_one_spelling() {
        for token in ["+1", "01", "-0", "", "-", "1.0", "9223372036854775808"] {
            assert_eq!(canonical_int(token), None, "{token}");
        }
        assert_eq!(canonical_int("-9223372036854775808"), Some(i64::MIN));
    }
}
