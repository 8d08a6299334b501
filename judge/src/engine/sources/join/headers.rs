//! Puts each of the user's headers in the place of its `#include`.
//!
//! No `#if` is worked out. A header that guards itself is left out only where it is sure to have
//! been read already. Anywhere else it is written again, and its guard does the work.

use std::collections::HashMap;

use crate::model::directives::{Directive, Directives, is_continued};
use crate::model::limits::MAX_SOURCE;
use crate::model::own_build::{Includes, OwnBuild};

/// GCC's own limit.
const MAX_DEPTH: usize = 200;

struct Joiner<'a> {
    own: &'a OwnBuild,
    headers: &'a [Header],
    text: Vec<u8>,
    /// For the file's top level and each open branch of an `#if`, the guarded headers read in it.
    branches: Vec<Vec<usize>>,
    /// The bytes of all the files that were written, which bounds the work.
    bytes_read: u64,
}

struct Header {
    directives: Directives,
    /// Whether an `#ifndef` around all of it keeps it from being read twice.
    has_guard: bool,
    /// Whether that guard is sure to let it be read once. Another macro may come from a flag.
    is_always_read: bool,
}

/// `None` if it grows too large, as it does when headers with no guard include each other.
pub fn joined(source: &[u8], own: &OwnBuild) -> Option<Vec<u8>> {
    let directives = Directives::of(source);
    let of_headers: Vec<_> = own.files.iter().map(|file| Directives::of(&file.text)).collect();
    let mut changes = HashMap::<String, usize>::new();
    for one in of_headers.iter().chain([&directives]).flat_map(|all| &all.list) {
        if matches!(one.name.as_str(), "define" | "undef") {
            *changes.entry(one.macro_name().to_owned()).or_default() += 1;
        }
    }
    let header = |directives| {
        let guard = guard(&directives).filter(|name| changes[*name] == 1);
        let (has_guard, is_always_read) = (guard.is_some(), guard.is_some_and(is_named_as_guard));
        Header { directives, has_guard, is_always_read }
    };
    let headers: &Vec<_> = &of_headers.into_iter().map(header).collect();
    let mut joiner =
        Joiner { own, headers, text: Vec::new(), branches: vec![Vec::new()], bytes_read: 0 };
    joiner.write(source, &directives.list, &own.includes, None, 0)?;
    Some(joiner.text)
}

impl Joiner<'_> {
    /// `header` is the text's position among the headers, unless it is the source.
    fn write(
        &mut self,
        text: &[u8],
        directives: &[Directive],
        includes: &Includes,
        header: Option<usize>,
        depth: usize,
    ) -> Option<()> {
        self.bytes_read += text.len() as u64;
        if depth > MAX_DEPTH || self.bytes_read > 2 * MAX_SOURCE.0 {
            return None;
        }
        let is_always_read = header.is_some_and(|position| self.headers[position].is_always_read);
        let outer_branches = self.branches.len();
        let mut copied = 0;
        for (index, directive) in directives.iter().enumerate() {
            if !(is_always_read && (index == 0 || index == directives.len() - 1)) {
                self.follow_branch(directive, outer_branches);
            }
            if let Some(position) = header.filter(|_| directive.is_pragma_once()) {
                self.text.extend(&text[copied..directive.span.start]);
                self.text.extend(format!("#define {}", once_macro(position)).bytes());
                self.branches.last_mut()?.push(position);
                copied = directive.span.end;
            }
            for name in directive.header_names(text) {
                let Some(&position) = includes.get(&name.spelling) else { continue };
                self.text.extend(&text[copied..name.whole.start]);
                copied = name.whole.end;
                if name.is_included {
                    self.include(position, depth + 1)?;
                } else {
                    self.text.push(b'1');
                }
            }
        }
        self.text.extend(&text[copied..]);
        self.branches.truncate(outer_branches);
        Some(())
    }

    fn include(&mut self, position: usize, depth: usize) -> Option<()> {
        if self.branches.iter().any(|read| read.contains(&position)) {
            return Some(());
        }
        let Self { own, headers, .. } = *self;
        let (file, header) = (&own.files[position], &headers[position]);
        let directives = &header.directives.list;
        if header.has_guard {
            self.branches.last_mut()?.push(position);
        }
        let is_once = directives.iter().any(Directive::is_pragma_once);
        if is_once {
            self.text.extend(format!("#ifndef {}\n", once_macro(position)).bytes());
        }
        self.write(&file.text, directives, &file.includes, Some(position), depth)?;
        // Its last line may be open, or end in a backslash.
        while self.text.strip_suffix(b"\n").is_none_or(is_continued) {
            self.text.push(b'\n');
        }
        if is_once {
            self.text.extend(b"#endif");
        }
        Some(())
    }

    /// A stray `#endif` does not close one of the `outer` branches, which are another file's.
    fn follow_branch(&mut self, directive: &Directive, outer: usize) {
        let closes = directive.nesting() < 0 || directive.starts_other_branch();
        if closes && self.branches.len() > outer {
            self.branches.pop();
        }
        if directive.nesting() > 0 || directive.starts_other_branch() {
            self.branches.push(Vec::new());
        }
    }
}

/// Stands for a header's `#pragma once`.
fn once_macro(position: usize) -> String {
    format!("AGON_READ_HEADER_{position}")
}

fn is_named_as_guard(name: &str) -> bool {
    name.split('_').any(|part| ["H", "HPP", "INCLUDED"].contains(&part))
}

/// The macro of a header that is all within `#ifndef X`, `#define X` and `#endif`.
fn guard(directives: &Directives) -> Option<&str> {
    let [first, second, inner @ .., last] = &directives.list[..] else { return None };
    let mut depth = 0;
    let stays_inside = inner.iter().all(|one| {
        depth += one.nesting();
        depth > 0 || (depth == 0 && !one.starts_other_branch())
    });
    let is_guard = (first.name == "ifndef" && !first.follows_code)
        && (second.name == "define" && second.macro_name() == first.macro_name())
        && stays_inside
        && (depth == 0 && last.name == "endif" && !directives.end_in_code);
    is_guard.then(|| first.macro_name())
}
