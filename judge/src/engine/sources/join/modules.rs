//! Puts the user's modules at the top of a Python source, as texts that `import` then finds.

use crate::engine::sources::source_text::for_compiler;
use crate::model::Source;
use crate::model::own_build::OwnBuild;

const IMPORTER: &str = include_str!("../../../../languages/joined_modules.py");

pub fn joined(source: &Source, own: &OwnBuild) -> Vec<u8> {
    let mut modules = format!("{IMPORTER}\n\n_add_own_modules({{\n");
    for file in &own.files {
        let name = file.module.as_deref().unwrap_or_default();
        // In ASCII, so that the source's own encoding does not matter.
        modules += &format!("    b\"{}\".decode(): (\n", name.as_bytes().escape_ascii());
        let text = for_compiler(&source.language, name, &file.text);
        for line in text.split_inclusive(|&byte| byte == b'\n') {
            modules += &format!("        b\"{}\"\n", line.escape_ascii());
        }
        modules += if text.is_empty() { "        b\"\"\n    ),\n" } else { "    ),\n" };
    }
    let (top, rest) = source.text.split_at(length_of_top(&source.text));
    let line_break: &[u8] = if top.is_empty() || top.ends_with(b"\n") { b"" } else { b"\n" };
    [top, line_break, modules.as_bytes(), b"})\n\n", rest].concat()
}

/// What must stay first: the opening comments, which may name an encoding, and `from __future__`.
fn length_of_top(text: &[u8]) -> usize {
    let mut top = 0;
    let mut end = 0;
    let mut is_continued = false;
    for line in text.split_inclusive(|&byte| byte == b'\n') {
        let is_opening_comment = top == end && line.starts_with(b"#");
        let is_future = is_continued || line.starts_with(b"from __future__ ");
        end += line.len();
        if is_future {
            let code = line.split(|&byte| byte == b'#').next().unwrap_or_default();
            is_continued = (is_continued || code.contains(&b'(')) && !code.contains(&b')');
        }
        if is_opening_comment || is_future {
            top = end;
        }
    }
    top
}
