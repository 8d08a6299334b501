//! The precompiled `bits/stdc++.h`, which takes most of the time out of a C++ build.

use std::path::Path;

use super::Step;
use crate::store::Build;
use crate::{Judge, Language, Result, parallel};

const HEADER: &str = "bits/stdc++.h";

/// Only when the header comes before everything else can its precompiled form not change the
/// program's meaning. A macro or pragma above it might.
pub fn comes_first(source: &[u8]) -> bool {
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
    line.starts_with(&format!("#include<{HEADER}>"))
}

impl Judge {
    /// Builds the language's precompiled header, and says whether it now has one.
    pub fn precompile(&self, language: &Language) -> Result<bool> {
        self.build_header(language, &language.precompile)
    }

    /// The same for the builds with checks that diagnosis makes.
    pub fn precompile_for_diagnosis(&self, language: &Language) -> Result<bool> {
        self.build_header(language, &language.precompile_debug)
    }

    /// Whether this source would build sooner after [`Self::precompile`].
    pub fn would_gain_from_header(&self, language: &Language, source: &[u8]) -> Result<bool> {
        let step = self.header_step(&language.precompile)?.filter(|_| comes_first(source));
        let Some(step) = step else { return Ok(false) };
        Ok(self.store.unchecked_build(&self.step_key(language, &step)?).is_none())
    }

    /// Calls `compile` with the folder to search for the header, if that has been built: a verdict
    /// never waits for it. Hashing it takes a fifth as long as compiling, so the two run side by side.
    /// Also gives the header, if it was used.
    pub(super) fn with_header<T>(
        &self,
        language: &Language,
        command: &[String],
        compile: impl Fn(Option<&Path>) -> Result<T>,
    ) -> Result<(T, Option<Build>)> {
        let without = || Ok((compile(None)?, None));
        let Some(step) = self.header_step(command)? else { return without() };
        let key = self.step_key(language, &step)?;
        let Some(folder) = self.store.unchecked_build(&key) else { return without() };
        match parallel::both(|| compile(Some(&folder)), || self.store.build(&key)) {
            (compiled, Some(header)) if header.folder == folder => Ok((compiled?, Some(header))),
            _ => without(),
        }
    }

    fn build_header(&self, language: &Language, command: &[String]) -> Result<bool> {
        let Some(step) = self.header_step(command)? else { return Ok(false) };
        Ok(self.run_step(language, &step)?.is_ok())
    }

    fn header_step(&self, command: &[String]) -> Result<Option<Step>> {
        if command.is_empty() {
            return Ok(None);
        }
        // The compiler falls back on this text when it cannot use the precompiled form.
        let forwarding = self.store.put_bytes(format!("#include_next <{HEADER}>\n").as_bytes())?;
        Ok(Some(Step {
            command: command.iter().map(|word| word.replace("{main}", HEADER)).collect(),
            files: vec![(HEADER.to_owned(), forwarding)],
            keep: vec![HEADER.to_owned(), format!("{HEADER}.gch")],
            ..Step::default()
        }))
    }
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
