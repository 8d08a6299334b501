//! Splits a source in two, so that all up to `bits/stdc++.h` can be precompiled as the user has it.
//!
//! A precompiled header keeps macros and declarations, but not the options that a pragma chose. So
//! the header gives those back at its end, and the rest of the source chooses them again. `#line`
//! keeps every name and number in messages as it was. Any other source is built the ordinary way.

use std::collections::BTreeMap;

use crate::model::directives::{Directive, Directives, HeaderName};

pub const HEADER: &str = "agon_prologue.h";
const WHOLE_LIBRARY: [&str; 2] = ["bits/stdc++.h", "bits/extc++.h"];
/// Their values would differ, or they hide a pragma or a line's end.
const UNSAFE_IN_HEADER: [&str; 4] = ["__TIME", "__DATE__", "_Pragma", "\r"];
const UNSAFE_ANYWHERE: [&str; 2] = ["__BASE_FILE__", "__INCLUDE_LEVEL__"];
/// Up to GCC 13, `#pragma GCC optimize` sets these only after the whole source has been
/// preprocessed. The rest of the source must not see what it set while the header was compiled.
#[rustfmt::skip]
const OPTIMIZER_MACROS: [&str; 11] = [
    "__OPTIMIZE__", "__OPTIMIZE_SIZE__", "__FAST_MATH__", "__FINITE_MATH_ONLY__",
    "__NO_MATH_ERRNO__", "__SUPPORT_SNAN__", "__RECIPROCAL_MATH__", "__NO_SIGNED_ZEROS__",
    "__NO_TRAPPING_MATH__", "__ASSOCIATIVE_MATH__", "__ROUNDING_MATH__",
];

/// The texts of a program's headers, by name.
pub type Headers<'p> = BTreeMap<&'p str, Vec<u8>>;

pub struct Split<'p> {
    /// The text to precompile.
    pub header: Vec<u8>,
    /// The program's headers that it names.
    pub uses: Vec<&'p str>,
    /// What is compiled in place of the source.
    pub rest: Vec<u8>,
}

/// `name` is the source's name in the build.
pub fn split<'p>(name: &str, source: &[u8], headers: &Headers<'p>) -> Option<Split<'p>> {
    let directives = Directives::of(source).list;
    let (count, uses) = extent(&directives, source, headers)?;
    let prologue = &directives[..count];
    let end = prologue.last()?.span.end;
    let used = || uses.iter().map(|name| &headers[name][..]);
    let has_pragma = |text| {
        Directives::of(text).list.iter().any(|one| one.name == "pragma" && !one.is_pragma_once())
    };
    if used().any(has_pragma)
        || used().chain([&source[..end]]).any(|text| mentions(text, &UNSAFE_IN_HEADER))
        || headers
            .values()
            .map(Vec::as_slice)
            .chain([source])
            .any(|text| mentions(text, &UNSAFE_ANYWHERE))
        || name.contains(['"', '\\'])
    {
        return None;
    }

    let line_mark = |at: usize| {
        let line = 1 + source[..at].iter().filter(|&&byte| byte == b'\n').count();
        format!("#line {line} \"{name}\"\n").into_bytes()
    };
    let each_macro = |pragma: &str| {
        OPTIMIZER_MACROS.map(|name| format!("#pragma {pragma}(\"{name}\")\n")).concat().into_bytes()
    };
    let mut header = b"#pragma GCC push_options\n".to_vec();
    let mut rest =
        [format!("#include <{HEADER}>\n").into_bytes(), each_macro("pop_macro")].concat();
    for (index, directive) in prologue.iter().enumerate() {
        let text = &source[directive.span.clone()];
        if chooses_options(directive) {
            // It may stand under an `#if`.
            header.extend(format!("#define AGON_PRAGMA_{index}\n").bytes());
            rest.extend([format!("#ifdef AGON_PRAGMA_{index}\n").as_bytes(), text].concat());
            rest.extend(b"\n#endif\n");
        }
        let before = source[..directive.span.start].iter().rev();
        let indent = vec![b' '; before.take_while(|&&byte| byte != b'\n').count()];
        header.extend([&line_mark(directive.span.start), &indent, text, b"\n"].concat());
    }
    header.extend(each_macro("push_macro"));
    header.extend(b"#pragma GCC pop_options\n");
    rest.extend([&line_mark(end), &source[end..]].concat());
    Some(Split { header, uses, rest })
}

/// How many directives it takes to include the whole library and close every `#if`, and which of
/// the program's headers they lead to.
fn extent<'p>(
    directives: &[Directive],
    source: &[u8],
    headers: &Headers<'p>,
) -> Option<(usize, Vec<&'p str>)> {
    let mut uses = Vec::new();
    let mut has_library = false;
    let mut depth = 0;
    for (index, directive) in directives.iter().enumerate().take(1000) {
        let mut names = directive.header_names(source);
        if directive.follows_code || !may_be_in_prologue(directive, &names) {
            return None;
        }
        while let Some(named) = names.pop() {
            has_library |= named.is_included && WHOLE_LIBRARY.contains(&named.path());
            if let Some((name, text)) = headers.get_key_value(named.path())
                && !uses.contains(name)
            {
                uses.push(*name);
                names.extend(HeaderName::all_in(text));
            }
        }
        depth += directive.nesting();
        if has_library && depth == 0 {
            return Some((index + 1, uses));
        }
    }
    None
}

fn may_be_in_prologue(directive: &Directive, names: &[HeaderName]) -> bool {
    match directive.name.as_str() {
        "define" | "undef" => true,
        "include" => !names.is_empty(),
        "pragma" => {
            let of_other_compilers = ["comment", "warning", "region", "endregion"];
            chooses_options(directive) || of_other_compilers.contains(&directive.macro_name())
        }
        _ => directive.nesting() != 0 || directive.starts_other_branch(),
    }
}

fn chooses_options(directive: &Directive) -> bool {
    let mut words = directive.rest.split([' ', '(', '"']).filter(|word| !word.is_empty());
    directive.name == "pragma"
        && matches!([words.next(), words.next()], [Some("GCC"), Some("optimize" | "target")])
}

fn mentions(text: &[u8], words: &[&str]) -> bool {
    let text = String::from_utf8_lossy(text);
    words.iter().any(|word| text.contains(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn header_of(source: &str) -> Option<Vec<u8>> {
        let headers = Headers::from([
            ("plain.h", b"#pragma once\n#include <bits/stdc++.h>\n".to_vec()),
            ("packed.h", b"#pragma pack(1)\n#include <bits/stdc++.h>\n".to_vec()),
        ]);
        split("s.cpp", source.as_bytes(), &headers).map(|split| split.header)
    }

    #[test]
    fn sources_that_differ_in_comments_and_code_share_a_header() {
        let prologue = "#pragma GCC optimize(\"O3\")\n#include <bits/stdc++.h>\n";
        let first = header_of(&format!("// Problem A\n{prologue}int a;"));
        assert!(first.is_some());
        assert_eq!(first, header_of(&format!("/* Problem B */\n{prologue}#define B\n")));
        assert!(header_of("#include \"plain.h\"\nint a;").is_some());
    }

    #[test]
    fn what_a_header_would_change_is_built_the_ordinary_way() {
        for top in ["int a;", "#pragma pack(1)", "#pragma GCC push_options", "#line 9", "#if 1"] {
            assert_eq!(header_of(&format!("{top}\n#include <bits/stdc++.h>\n")), None, "{top}");
        }
        assert_eq!(header_of("#include \"packed.h\"\n"), None);
        assert_eq!(header_of("#include <bits/stdc++.h>\nint a = __INCLUDE_LEVEL__;"), None);
    }
}
