//! Splits C or C++ into tokens, so that a suspect can be found and changed.
//!
//! Macros are not expanded. So what is read here is only ever a guess, for an experiment to test.

use std::ops::Range;

use crate::model::directives::{self, Directives};

#[rustfmt::skip]
const PAIRS: [&str; 20] = [
    "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "++", "--", "+=", "-=", "*=", "/=", "%=", "&=",
    "|=", "^=", "->", "::",
];

#[derive(Clone, Copy, Debug)]
pub struct Token<'t> {
    /// Empty if it is not UTF-8.
    pub text: &'t str,
    pub start: usize,
    pub line: usize,
    pub is_in_directive: bool,
}

/// A part of a source, and what takes its place.
pub type Edit = (Range<usize>, String);

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn is_name(&self) -> bool {
        self.text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
    }

    /// By how much it deepens the nesting of brackets.
    pub fn nesting(&self) -> isize {
        match self.text {
            "(" | "[" | "{" => 1,
            ")" | "]" | "}" => -1,
            _ => 0,
        }
    }

    pub fn preceded_by(&self, text: &str) -> Edit {
        (self.start..self.start, text.to_owned())
    }

    pub fn followed_by(&self, text: &str) -> Edit {
        (self.end()..self.end(), text.to_owned())
    }
}

pub fn all(source: &[u8]) -> Vec<Token<'_>> {
    let directives = Directives::of(source).list;
    let mut directives = directives.iter().map(|directive| &directive.span).peekable();
    let mut tokens = Vec::new();
    let (mut start, mut line) = (0, 1);
    while start < source.len() {
        let rest = &source[start..];
        let is_pair = PAIRS.iter().any(|pair| rest.starts_with(pair.as_bytes()));
        let (length, is_blank) = if is_pair { (2, false) } else { directives::token(rest) };
        while directives.next_if(|span| span.end <= start).is_some() {}
        if !is_blank {
            let text = str::from_utf8(&rest[..length]).unwrap_or_default();
            let is_in_directive = directives.peek().is_some_and(|span| span.contains(&start));
            tokens.push(Token { text, start, line, is_in_directive });
        }
        line += rest[..length].iter().filter(|&&byte| byte == b'\n').count();
        start += length;
    }
    tokens
}

/// Without the directives.
pub fn of_code(source: &[u8]) -> Vec<Token<'_>> {
    all(source).into_iter().filter(|token| !token.is_in_directive).collect()
}

/// The text of the token at a position, or nothing past either end.
pub fn text_at<'t>(tokens: &[Token<'t>], at: usize) -> &'t str {
    tokens.get(at).map_or("", |token| token.text)
}

/// The position of the bracket that closes the one at `open`, or else of the last token.
pub fn closing(tokens: &[Token], open: usize) -> usize {
    let mut depth = 0;
    let closes = |at: &usize| {
        depth += tokens[*at].nesting();
        depth <= 0
    };
    (open..tokens.len()).find(closes).unwrap_or(tokens.len() - 1)
}

/// An edit that overlaps an earlier one is left out.
pub fn edited(source: &[u8], edits: &[Edit]) -> Vec<u8> {
    let mut edits: Vec<_> = edits.iter().collect();
    edits.sort_by_key(|(span, _)| span.start);
    let mut text = Vec::new();
    let mut copied = 0;
    for (span, new) in edits {
        if let Some(kept) = source.get(copied..span.start) {
            text.extend([kept, new.as_bytes()].concat());
            copied = span.end;
        }
    }
    [&text, &source[copied..]].concat()
}
