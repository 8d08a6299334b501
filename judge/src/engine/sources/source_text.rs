//! The changes that Agon makes to a source's text. None moves a line.

use std::borrow::Cow;

use crate::model::Language;

/// A file of a program, as its compiler should get it.
pub fn for_compiler<'t>(language: &Language, name: &str, text: &'t [u8]) -> Cow<'t, [u8]> {
    if is_testlib(name) {
        // From 2020 to 2023 it used `uint64_t` with no header for it, which GCC 13 refuses.
        return [b"#include <stdint.h>\n#line 1\n", text].concat().into();
    }
    if language.needs_utf8 && language.owns(name) && !declares_encoding(text) {
        // A comment saved in a Windows code page should not stop the compiler.
        return String::from_utf8_lossy(text).into_owned().into_bytes().into();
    }
    text.into()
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
