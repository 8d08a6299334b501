//! The values in the YAML files that an export writes.

/// A YAML string. JSON's escapes are YAML's, but YAML lets fewer characters stand bare.
pub fn quoted(text: &str) -> String {
    let is_unfit =
        |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}');
    serde_json::Value::from(text.replace(is_unfit, " ")).to_string()
}

/// A key with a sequence of these words, or nothing if there is none.
pub fn list(key: &str, words: &str) -> String {
    let items: Vec<_> = words.split_whitespace().map(quoted).collect();
    if items.is_empty() { String::new() } else { format!("{key}: [{}]", items.join(", ")) }
}
