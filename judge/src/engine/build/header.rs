//! The precompiled `bits/stdc++.h`, which takes most of the time out of a C++ build.

use super::step::Step;
use crate::engine::Context;
use crate::model::{Language, Result};

const HEADER: &str = "bits/stdc++.h";

/// Only when the header comes before everything else can its precompiled form not change the
/// program's meaning. A macro or pragma above it might.
pub fn comes_first(source: &[u8]) -> bool {
    starts_with(source, &format!("<{HEADER}>"))
}

/// Whether only comments come before the `#include` of a name, given with its brackets or quotes.
pub fn starts_with(source: &[u8], name: &str) -> bool {
    let source = String::from_utf8_lossy(source);
    let mut rest = source.trim_start();
    while let Some((open, close)) =
        [("//", "\n"), ("/*", "*/")].into_iter().find(|(open, _)| rest.starts_with(open))
    {
        match rest[open.len()..].split_once(close) {
            Some((comment, after)) if !comment.contains('\\') => rest = after.trim_start(),
            _ => return false,
        }
    }
    let line: String = rest.lines().next().unwrap_or_default().split_whitespace().collect();
    line.starts_with(&format!("#include{name}"))
}

/// Builds the header with one of a language's commands, and says whether it now has one.
pub fn precompile(context: &Context, language: &Language, command: &[String]) -> Result<bool> {
    let Some(step) = step(context, command)? else { return Ok(false) };
    Ok(step.run(context, language)?.is_ok())
}

/// Whether this source would build sooner after [`precompile`].
pub fn would_help(context: &Context, language: &Language, source: &[u8]) -> Result<bool> {
    let step = step(context, &language.precompile)?.filter(|_| comes_first(source));
    let Some(step) = step else { return Ok(false) };
    Ok(context.store().unchecked_build(&step.key(context, language)?).is_none())
}

/// `None` for a language that has no such command.
pub fn step(context: &Context, command: &[String]) -> Result<Option<Step>> {
    if command.is_empty() {
        return Ok(None);
    }
    // The compiler falls back on this text when it cannot use the precompiled form.
    let forwarding = context.store().put_bytes(format!("#include_next <{HEADER}>\n").as_bytes())?;
    Ok(Some(Step {
        command: command.iter().map(|word| word.replace("{main}", HEADER)).collect(),
        files: vec![(HEADER.to_owned(), forwarding)],
        keep: vec![HEADER.to_owned(), format!("{HEADER}.gch")],
        ..Step::default()
    }))
}

#[cfg(test)]
mod tests {
    use super::comes_first;

    #[test]
    fn only_comments_may_come_before_the_header() {
        assert!(comes_first(b"// a\n/* b\n */ # include <bits/stdc++.h> // c\nint x;"));
        assert!(!comes_first(b"#define _GLIBCXX_DEBUG\n#include <bits/stdc++.h>"));
        assert!(!comes_first(b"#pragma GCC optimize(\"O3\")\n#include <bits/stdc++.h>"));
        assert!(!comes_first(b"// continued \\\n#include <bits/stdc++.h>"));
    }
}
