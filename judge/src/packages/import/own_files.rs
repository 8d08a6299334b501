//! Reads a source together with the package's headers or modules that it names.

use std::collections::BTreeSet;

use regex_lite::Regex;

use super::draft::Program;
use super::package::{LazyFile, Package};
use crate::engine::sources::source_text::is_testlib;
use crate::model::file_name::stem;
use crate::model::limits::MAX_SOURCE;
use crate::model::{Result, msg};
use crate::packages::paths::{folder_of, has_extension, joined, last_name};

const MOST_FILES: usize = 90;

/// A header is looked for beside the file that includes it, and then in the `shared` folders.
pub fn program(package: &Package, path: &str, shared: &[&str]) -> Result<Program> {
    let mut program = Program::read(package, path)?;
    if package.has_folder(path) {
        return Ok(program);
    } else if has_extension(path, &["py"]) {
        add_modules(package, path, &mut program)?;
    } else if has_extension(path, &["c", "cc", "cpp", "cxx"]) {
        let mut joiner = Joiner { package, shared, done: BTreeSet::new(), testlib: None };
        let text = joiner.text_of(path)?;
        if !joiner.done.is_empty() {
            program.files[0].1 = LazyFile::of(text);
        }
        program.files.extend(joiner.testlib.map(|header| ("testlib.h".to_owned(), header)));
    }
    Ok(program)
}

fn add_modules(package: &Package, path: &str, program: &mut Program) -> Result<()> {
    let folder = folder_of(path);
    let import = Regex::new(r"(?m)^\s*(?:from\s+(\w+)|import\s+([\w, ]+))").expect("it is fixed");
    let mut read = 0;
    while read < program.files.len() && read < MOST_FILES {
        for found in import.captures_iter(&program.files[read].1.text(MAX_SOURCE)?) {
            for module in
                found.iter().skip(1).flatten().flat_map(|list| list.as_str().split([',', ' ']))
            {
                let name = format!("{module}.py");
                if package.has_file(&joined(folder, &name))
                    && program.files.iter().all(|(known, _)| *known != name)
                {
                    program.files.push((name.clone(), package.file(&joined(folder, &name))?));
                }
            }
        }
        read += 1;
    }
    if program.files.len() > 1 {
        program.files[0].0 = "__main__.py".to_owned();
        program.name = stem(&program.name).to_owned();
    }
    Ok(())
}

/// Writes each header in place of its `#include`, since it may lie anywhere in the package. Only
/// `testlib.h` stays a file, which Agon builds in its own way.
struct Joiner<'a> {
    package: &'a Package,
    shared: &'a [&'a str],
    done: BTreeSet<[u8; 32]>,
    testlib: Option<LazyFile>,
}

impl Joiner<'_> {
    fn text_of(&mut self, path: &str) -> Result<String> {
        let mut whole = String::new();
        for line in self.package.file(path)?.text(MAX_SOURCE)?.lines() {
            let directive = line.trim_start().strip_prefix('#').unwrap_or_default().trim();
            let quoted = directive
                .strip_prefix("include")
                .and_then(|rest| rest.trim_start().strip_prefix('"'));
            let name = quoted.and_then(|rest| rest.split('"').next());
            match name.and_then(|name| self.find(name, folder_of(path))) {
                Some(header) if is_testlib(&header) => {
                    self.testlib = Some(self.package.file(&header)?);
                    self.done.extend((name != Some(last_name(&header))).then_some([0; 32]));
                    whole += "#include \"testlib.h\"\n";
                }
                Some(header) if self.done.len() == MOST_FILES => {
                    return Err(self
                        .package
                        .error(&header, msg!("folder-too-full", limit = MOST_FILES)));
                }
                Some(header) if self.done.insert(self.package.file(&header)?.digest()?.into()) => {
                    whole += &self.text_of(&header)?
                }
                Some(_) => {}
                None if directive == "pragma once" => whole.push('\n'),
                None => whole += &format!("{line}\n"),
            }
        }
        Ok(whole)
    }

    fn find(&self, name: &str, beside: &str) -> Option<String> {
        let folders = [beside].into_iter().chain(self.shared.iter().copied());
        // A broken link to testlib is found too, so that reading it says what is wrong.
        folders.map(|folder| joined(folder, name)).find(|place| {
            self.package.file(place).is_ok() || (is_testlib(place) && self.package.has_file(place))
        })
    }
}
