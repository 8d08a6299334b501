//! Finds the lines of C or C++ that start with `#`, past comments and strings.

use std::ops::Range;

pub struct Directives {
    pub list: Vec<Directive>,
    /// Whether there is code after the last one.
    pub end_in_code: bool,
}

pub struct Directive {
    /// From the `#` to the end of its last line, without the line break.
    pub span: Range<usize>,
    /// Such as `include`.
    pub name: String,
    /// What follows the name, without comments.
    pub rest: String,
    /// Whether there is code between the one before and this one.
    pub follows_code: bool,
}

/// A file that an `#include` or a `__has_include` names.
pub struct HeaderName {
    /// With its quotes or angle brackets.
    pub spelling: String,
    pub span: Range<usize>,
    /// The whole `#include`, or the whole `__has_include(…)`.
    pub whole: Range<usize>,
    pub is_included: bool,
}

impl Directives {
    pub fn of(text: &[u8]) -> Self {
        let mut list = Vec::new();
        let mut has_code = false;
        let mut starts_line = true;
        let mut at = 0;
        while at < text.len() {
            if text[at] == b'#' && starts_line {
                let directive = Directive::read(text, at, std::mem::take(&mut has_code));
                at = directive.span.end;
                list.push(directive);
                continue;
            }
            let (length, is_blank) = token(&text[at..]);
            starts_line = text[at] == b'\n' || (starts_line && is_blank);
            has_code |= !is_blank;
            at += length;
        }
        Self { list, end_in_code: has_code }
    }
}

impl Directive {
    fn read(text: &[u8], start: usize, follows_code: bool) -> Self {
        let mut words = Vec::new();
        let mut at = start + 1;
        while at < text.len() && text[at] != b'\n' {
            let (length, is_blank) = token(&text[at..]);
            words.extend(if is_blank { b" " } else { &text[at..at + length] });
            at += length;
        }
        let words = String::from_utf8_lossy(&words);
        let words = words.trim();
        let (name, rest) = words.split_at(words.bytes().take_while(is_in_word).count());
        Self { span: start..at, name: name.into(), rest: rest.trim().into(), follows_code }
    }

    /// By how much it deepens the nesting of `#if`.
    pub fn nesting(&self) -> isize {
        match self.name.as_str() {
            "if" | "ifdef" | "ifndef" => 1,
            "endif" => -1,
            _ => 0,
        }
    }

    pub fn starts_other_branch(&self) -> bool {
        matches!(self.name.as_str(), "else" | "elif" | "elifdef" | "elifndef")
    }

    pub fn is_pragma_once(&self) -> bool {
        self.name == "pragma" && self.rest == "once"
    }

    /// The macro that an `#ifndef`, a `#define` or an `#undef` is about.
    pub fn macro_name(&self) -> &str {
        &self.rest[..self.rest.bytes().take_while(is_in_word).count()]
    }

    /// `text` is the file that it was found in.
    pub fn header_names(&self, text: &[u8]) -> Vec<HeaderName> {
        let text = &text[..self.span.end];
        let mut names = Vec::new();
        let mut at = self.span.start + 1;
        while at < text.len() {
            let end = at + token(&text[at..]).0;
            match &text[at..end] {
                b"include" if self.name == "include" => {
                    return Vec::from_iter(self.included_at(text, end));
                }
                b"__has_include" => names.extend(tested_at(text, at..end)),
                _ => {}
            }
            at = end;
        }
        names
    }

    fn included_at(&self, text: &[u8], at: usize) -> Option<HeaderName> {
        let (spelling, span) = name_at(text, at)?;
        Some(HeaderName { spelling, span, whole: self.span.clone(), is_included: true })
    }
}

impl HeaderName {
    pub fn all_in(text: &[u8]) -> Vec<Self> {
        Directives::of(text).list.iter().flat_map(|one| one.header_names(text)).collect()
    }

    pub fn path(&self) -> &str {
        &self.spelling[1..self.spelling.len() - 1]
    }

    pub fn is_quoted(&self) -> bool {
        self.spelling.starts_with('"')
    }
}

fn tested_at(text: &[u8], word: Range<usize>) -> Option<HeaderName> {
    let after = |mark: u8, at: usize| {
        let at = past_blanks(text, at);
        (text.get(at) == Some(&mark)).then_some(at + 1)
    };
    let (spelling, span) = name_at(text, after(b'(', word.end)?)?;
    let whole = word.start..after(b')', span.end)?;
    Some(HeaderName { spelling, span, whole, is_included: false })
}

fn name_at(text: &[u8], at: usize) -> Option<(String, Range<usize>)> {
    let start = past_blanks(text, at);
    let close = match text.get(start)? {
        b'"' => b'"',
        b'<' => b'>',
        _ => return None,
    };
    let end = start + 2 + text[start + 1..].iter().position(|&byte| byte == close)?;
    Some((String::from_utf8(text[start..end].to_vec()).ok()?, start..end))
}

fn past_blanks(text: &[u8], mut at: usize) -> usize {
    while at < text.len()
        && let (length, true) = token(&text[at..])
    {
        at += length;
    }
    at
}

/// The length of the token that `text` starts with, and whether it is only space or a comment.
pub fn token(text: &[u8]) -> (usize, bool) {
    match text {
        [b'\\', rest @ ..] => line_break(rest).map_or((1, false), |length| (1 + length, true)),
        [b'/', b'/', ..] => {
            let ends_line = |&at: &usize| text[at] == b'\n' && !is_continued(&text[..at]);
            ((2..text.len()).find(ends_line).unwrap_or(text.len()), true)
        }
        [b'/', b'*', rest @ ..] => (2 + length_through(rest, b"*/"), true),
        [b'"' | b'\'', ..] => (literal(text), false),
        // An apostrophe in a number only groups its digits.
        [b'0'..=b'9', ..] => {
            (text.iter().take_while(|&&byte| is_in_word(&byte) || byte == b'\'').count(), false)
        }
        [first, ..] if is_in_word(first) => (word_or_raw_string(text), false),
        _ => (1, text[0].is_ascii_whitespace()),
    }
}

/// The length of the line break that `text` starts with. GCC allows spaces before it.
fn line_break(text: &[u8]) -> Option<usize> {
    let spaces = text.iter().take_while(|byte| is_space(byte)).count();
    (text.get(spaces) == Some(&b'\n')).then_some(spaces + 1)
}

/// Whether the last line of `text` ends in a backslash, which joins the next one to it.
pub fn is_continued(text: &[u8]) -> bool {
    text.iter().rfind(|byte| !is_space(byte)) == Some(&b'\\')
}

fn is_space(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t')
}

/// One that is not closed ends with its line.
fn literal(text: &[u8]) -> usize {
    let mut at = 1;
    while at < text.len() && text[at] != b'\n' {
        if text[at] == text[0] {
            return at + 1;
        }
        at += if text[at] == b'\\' { 2 } else { 1 };
    }
    at.min(text.len())
}

fn word_or_raw_string(text: &[u8]) -> usize {
    let length = text.iter().copied().take_while(is_in_word).count();
    let (b"R" | b"u8R" | b"uR" | b"UR" | b"LR", [b'"', rest @ ..]) = text.split_at(length) else {
        return length;
    };
    let Some(open) = rest.iter().take(17).position(|&byte| byte == b'(') else { return length };
    length + 1 + length_through(rest, &[b")", &rest[..open], b"\""].concat())
}

/// Up to the end of the first `mark`, or else all of it.
fn length_through(text: &[u8], mark: &[u8]) -> usize {
    text.windows(mark.len()).position(|part| part == mark).map_or(text.len(), |at| at + mark.len())
}

fn is_in_word(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || *byte == b'_'
}

#[cfg(test)]
mod tests {
    use super::HeaderName;

    #[test]
    fn only_real_directives_name_headers() {
        let text = br#"// #include "comment.h" \
#include "continued.h"
/*
#include "block.h"
*/ # include /* c */ "a b.h" // "not.h"
int n = 1'000; char c = '"'; auto s = R"x(
#include "raw.h"
)x"; auto t = "/*";
#if defined(X) && __has_include ( <lib/b> ) // __has_include("c.h")
#include NAME
#include"d.h""#;
        let names: Vec<_> = HeaderName::all_in(text).into_iter().map(|one| one.spelling).collect();
        assert_eq!(names, ["\"a b.h\"", "<lib/b>", "\"d.h\""]);
    }

    #[test]
    fn a_comment_goes_on_after_a_backslash_and_spaces() {
        assert!(HeaderName::all_in(b"// /\\_/\\  \n#include <a.h>\n").is_empty());
    }

    #[test]
    fn a_text_may_end_anywhere() {
        let text = br#"#if __has_include("a") /* b */ R"x(c)x" '\'' "\"" \"#;
        let counts = (0..=text.len()).map(|end| HeaderName::all_in(&text[..end]).len());
        assert_eq!(counts.max(), Some(1));
    }
}
