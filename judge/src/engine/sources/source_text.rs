//! The changes that Agon makes to a source's text. None moves a line.

use std::borrow::Cow;

use crate::model::Language;

const TESTLIB_VALUES: &str = include_str!("../../../kit/adapters/testlib_values.h");

/// A file of a program, as its compiler should get it.
pub fn for_compiler<'t>(language: &Language, name: &str, text: &'t [u8]) -> Cow<'t, [u8]> {
    if is_testlib(name) {
        return adapted_testlib(text).into();
    }
    if language.needs_utf8 && language.owns(name) && !declares_encoding(text) {
        // A comment saved in a Windows code page should not stop the compiler.
        return String::from_utf8_lossy(text).into_owned().into_bytes().into();
    }
    text.into()
}

fn adapted_testlib(text: &[u8]) -> Vec<u8> {
    // From 2020 to 2023 it used `uint64_t` with no header for it, which GCC 13 refuses.
    let plain = || [b"#include <stdint.h>\n#line 1\n", text].concat();
    // Its record says which ends a variable reached, but not its values. Every version since 2015
    // notes an integer with these words. A package that Agon exported has the addition already.
    let noting = "ValidatorBoundsHit(minv == result, maxv == result)";
    match str::from_utf8(text) {
        Ok(text) if text.contains(noting) && !text.contains("agon_saw") => {
            let text = text.replace(noting, &format!("(agon_saw(variableName, result), {noting})"));
            let declaration =
                "template <class Name, class Value> void agon_saw(const Name&, Value);";
            format!("#include <stdint.h>\n{declaration}\n#line 1\n{text}\n{TESTLIB_VALUES}").into()
        }
        _ => plain(),
    }
}

pub fn is_testlib(path: &str) -> bool {
    path.rsplit('/').next() == Some("testlib.h")
}

/// Python's `# coding: cp1253`, on one of the first two lines.
fn declares_encoding(text: &[u8]) -> bool {
    text.split(|&byte| byte == b'\n').take(2).map(String::from_utf8_lossy).any(|line| {
        line.trim_start().starts_with('#') && (line.contains("coding:") || line.contains("coding="))
    })
}
