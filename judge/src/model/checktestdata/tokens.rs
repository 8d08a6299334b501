//! Splits a grammar's text into words, numbers, strings and signs.

use super::Mistake;
use crate::model::msg;

const PAIRS: [&str; 6] = ["<=", ">=", "==", "!=", "&&", "||"];

/// As it is written. The one after the last is empty.
#[derive(Clone, Copy)]
pub struct Token<'s> {
    pub text: &'s str,
    pub line: usize,
}

pub fn split(source: &str) -> Result<Vec<Token<'_>>, Mistake> {
    let mut tokens: Vec<Token> = Vec::new();
    let (mut rest, mut line) = (source, 1);
    while let Some(first) = rest.chars().next() {
        let run = |belongs: fn(char) -> bool| rest.find(|c| !belongs(c)).unwrap_or(rest.len());
        let length = match first {
            '#' => run(|c| c != '\n'),
            'A'..='Z' => run(|c| c.is_ascii_uppercase()),
            'a'..='z' => run(|c| c.is_ascii_lowercase() || c.is_ascii_digit()),
            '0'..='9' | '.' => number_length(rest),
            '"' => string_length(rest)
                .ok_or_else(|| Mistake { line, cause: msg!("ctd-string-not-closed") })?,
            _ if PAIRS.iter().any(|pair| rest.starts_with(pair)) => 2,
            _ => first.len_utf8(),
        };
        let (text, after) = rest.split_at(length);
        if first != '#' && !first.is_whitespace() {
            tokens.push(Token { text, line });
        }
        line += text.matches('\n').count();
        rest = after;
    }
    tokens.push(Token { text: "", line: tokens.last().map_or(1, |last| last.line) });
    Ok(tokens)
}

fn number_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let after_digits =
        |at: usize| at + bytes[at..].iter().take_while(|c| c.is_ascii_digit()).count();
    let mut end = after_digits(0);
    if bytes.get(end) == Some(&b'.') {
        end = after_digits(end + 1);
    }
    match bytes[end..] {
        [b'e' | b'E', b'0'..=b'9', ..] => after_digits(end + 1),
        [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] => after_digits(end + 2),
        _ => end,
    }
}

fn string_length(text: &str) -> Option<usize> {
    let mut at = 1;
    loop {
        match text.as_bytes().get(at)? {
            b'"' => return Some(at + 1),
            b'\\' => at += 2,
            _ => at += 1,
        }
    }
}

/// The bytes that a string stands for. `None` if an octal escape is more than a byte.
pub fn unescaped(quoted: &str) -> Option<Vec<u8>> {
    let mut rest = &quoted.as_bytes()[1..quoted.len() - 1];
    let mut bytes = Vec::new();
    loop {
        let (byte, length) = match *rest {
            [] => return Some(bytes),
            [b'\\', b'\n', ..] => (None, 2),
            [b'\\', b'n', ..] => (Some(b'\n'), 2),
            [b'\\', b't', ..] => (Some(b'\t'), 2),
            [b'\\', b'r', ..] => (Some(b'\r'), 2),
            [b'\\', b'b', ..] => (Some(8), 2),
            [b'\\', same @ (b'"' | b'\\'), ..] => (Some(same), 2),
            [b'\\', b'0'..=b'7', ..] => {
                let digits = rest[1..].iter().take(3).take_while(|c| matches!(c, b'0'..=b'7'));
                let code = digits.clone().fold(0, |code, digit| code * 8 + u32::from(digit - b'0'));
                (Some(u8::try_from(code).ok()?), 1 + digits.count())
            }
            [other, ..] => (Some(other), 1),
        };
        bytes.extend(byte);
        rest = &rest[length..];
    }
}
