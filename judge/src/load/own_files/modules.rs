//! Follows a Python source's `import` statements to the user's own modules and packages.
//!
//! An `import` in a comment or a string is followed too. That only copies a file that is never run.

use std::path::{Path, PathBuf};

use regex_lite::Regex;

use super::reader::{Reader, shown_path};
use crate::model::Source;
use crate::model::file_name::extension;
use crate::model::own_build::{Includes, OwnBuild, OwnFile};

const IMPORT: &str = r"\b(?:from[ \t]+(\S+)[ \t]+)?import[ \t]*(\([^)]*\)|[^\n;]*)";

/// The parts of a dotted name.
type Name = Vec<String>;

/// `roots` are the folders that are searched, in order.
pub fn add(own: &mut OwnBuild, reader: &mut Reader, source: &Source, roots: &[PathBuf]) {
    let pattern = Regex::new(IMPORT).expect("the pattern is fixed");
    let mut wanted = imports(&pattern, &source.text, &[]);
    while let Some(name) = wanted.pop() {
        let Some(root) = root_of(&name, roots) else { continue };
        for module in (1..=name.len()).filter_map(|depth| file_of(&name[..depth], root)) {
            if own.files.iter().any(|file| file.module.as_ref() == Some(&module)) {
                continue;
            }
            let file = root.join(&module);
            let text = match reader.read(&file, |name, _| extension(name) == "py") {
                Ok(text) => text,
                Err(refusal) => {
                    own.refused.insert(module, refusal);
                    break;
                }
            };
            let mut package: Name = module.split('/').map(str::to_owned).collect();
            package.pop();
            wanted.extend(imports(&pattern, &text, &package));
            let path = shown_path(&file, &source.name);
            own.files.push(OwnFile { path, text, includes: Includes::new(), module: Some(module) });
        }
    }
}

/// The first folder that has any module along this name. A folder needs no `__init__.py`.
fn root_of<'r>(name: &[String], roots: &'r [PathBuf]) -> Option<&'r PathBuf> {
    let depths = 1..=name.len();
    depths
        .into_iter()
        .find_map(|depth| roots.iter().find(|at| file_of(&name[..depth], at).is_some()))
}

fn file_of(name: &[String], root: &Path) -> Option<String> {
    let files = ["/__init__.py", ".py"].map(|ending| name.join("/") + ending);
    files.into_iter().find(|file| root.join(file).is_file())
}

/// All that a file in this package may import. In `from a import b`, `a.b` may be a module too.
fn imports(pattern: &Regex, text: &[u8], package: &[String]) -> Vec<Name> {
    let text = String::from_utf8_lossy(text).replace("\\\n", " ");
    let mut names = Vec::new();
    for found in pattern.captures_iter(&text) {
        let base = found.get(1).map_or(Some(Name::new()), |from| absolute(from.as_str(), package));
        let Some(base) = base else { continue };
        let lines = found[2].lines().filter_map(|line| line.split('#').next());
        let items = lines.flat_map(|line| line.split([',', '(', ')']));
        let listed = items.filter_map(|item| parts(item.split_whitespace().next()?));
        names.extend(listed.map(|name| [&base[..], &name].concat()));
        names.push(base);
    }
    names
}

/// Each dot after the first leads one package up.
fn absolute(from: &str, package: &[String]) -> Option<Name> {
    let rest = from.trim_start_matches('.');
    let base = match from.len() - rest.len() {
        0 => &[],
        dots => &package[..package.len().checked_sub(dots - 1)?],
    };
    Some([base, &if rest.is_empty() { Name::new() } else { parts(rest)? }].concat())
}

fn parts(dotted: &str) -> Option<Name> {
    let is_name =
        |part: &str| !part.is_empty() && part.chars().all(|c| c.is_alphanumeric() || c == '_');
    // No real name is this long, and each part costs a look at the disk.
    let is_sound = dotted.len() <= 200 && dotted.split('.').all(is_name);
    is_sound.then(|| dotted.split('.').map(str::to_owned).collect())
}
