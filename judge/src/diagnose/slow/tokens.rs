//! Splits a source into words and signs, leaving out its comments.

/// Each token with its line. Quoted text becomes one quotation mark.
pub fn of(text: &str, is_python: bool) -> Vec<(usize, &str)> {
    let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut tokens = Vec::new();
    let (mut rest, mut line) = (text, 1);
    while let Some(first) = rest.chars().next() {
        let (length, token) = if let Some(length) = comment_length(rest, is_python) {
            (length, None)
        } else if let Some(length) = quoted_length(rest, is_python) {
            (length, Some("\""))
        } else if is_in_word(first) {
            let length = rest.find(|letter| !is_in_word(letter)).unwrap_or(rest.len());
            (length, Some(&rest[..length]))
        } else {
            (first.len_utf8(), Some(&rest[..first.len_utf8()]).filter(|_| !first.is_whitespace()))
        };
        tokens.extend(token.map(|token| (line, token)));
        line += rest[..length].matches('\n').count();
        rest = &rest[length..];
    }
    tokens
}

fn comment_length(text: &str, is_python: bool) -> Option<usize> {
    if text.starts_with(if is_python { "#" } else { "//" }) {
        return Some(text.find('\n').unwrap_or(text.len()));
    }
    let inside = text.strip_prefix("/*").filter(|_| !is_python)?;
    Some(inside.find("*/").map_or(text.len(), |at| at + 4))
}

fn quoted_length(text: &str, is_python: bool) -> Option<usize> {
    let marks = &["\"\"\"", "'''", "\"", "'"][if is_python { 0 } else { 2 }..];
    let mark = marks.iter().find(|mark| text.starts_with(**mark))?;
    let inside = &text[mark.len()..];
    // Rust's lifetimes and the separators in 1'000'000 are no quotations.
    if !is_python
        && *mark == "'"
        && !inside.starts_with('\\')
        && inside.chars().nth(1) != Some('\'')
    {
        return None;
    }
    let mut letters = inside.char_indices();
    while let Some((at, letter)) = letters.next() {
        if letter == '\\' {
            letters.next();
        } else if inside[at..].starts_with(mark) {
            return Some(at + 2 * mark.len());
        }
    }
    Some(text.len())
}
