//! Tells the programs that were written for Python 2, which a package calls `.py` like the others.

use regex_lite::Regex;

use super::draft::Program;
use super::importer::Importer;
use crate::engine::{build, sources};
use crate::model::Result;
use crate::model::file_name::extension;
use crate::model::limits::MAX_SOURCE;

pub fn is_version_2(importer: &Importer, program: &Program) -> Result<bool> {
    let matches = |pattern, text: &str| Regex::new(pattern).expect("it is fixed").is_match(text);
    for (_, file) in program.files.iter().filter(|(name, _)| extension(name) == "py") {
        let Ok(text) = file.text(MAX_SOURCE) else { continue };
        // A source for both versions looks at the version, or defines the old names.
        let calls_old_name = matches(r"(?m)^[^#\n]*\b(raw_input|xrange)\(", &text)
            && !matches(
                r"version|NameError|\b(raw_input|xrange)\s*=|def (raw_input|xrange)|six",
                &text,
            );
        // A line of a long string can look like a print statement too, so the compiler decides.
        let may_print = matches(r"(?m)(^|:)\s*print\s+[^\s(=]", &text);
        if matches(r"^#!.*(python2|pypy2?\s)", &text)
            || calls_old_name
            || (may_print && is_refused(importer, &text)?)
        {
            return Ok(true);
        }
    }
    Ok(false)
}

/// False on a machine without Python.
fn is_refused(importer: &Importer, text: &str) -> Result<bool> {
    if !importer.can_run("python") {
        return Ok(false);
    }
    let context = importer.context;
    let program =
        sources::program(context, context.languages().named("python")?, "main", text.as_bytes())?;
    Ok(build::compile(context, &program)?.is_err())
}
