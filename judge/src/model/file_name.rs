//! What a file's name says about it.

use std::path::{Component, Path};

pub fn stem(file: &str) -> &str {
    Path::new(file).file_stem().and_then(|stem| stem.to_str()).unwrap_or(file)
}

/// In lower case, without the dot.
pub fn extension(file: &str) -> String {
    Path::new(file).extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Whether a path leads to somewhere within the folder that it starts from.
pub fn stays_inside(path: &str) -> bool {
    Path::new(path)
        .components()
        .all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
}

/// The file name, without its extension, of a test that is written out flat.
pub fn flat_name(test: &str) -> String {
    test.replace('/', "-")
}

/// Whether an editor or a system left this file, or a folder above it, among a user's files.
///
/// `path` has `/` between its names. Hidden names, `__MACOSX` and `sum.cpp~` are all litter.
pub fn is_litter(path: &str) -> bool {
    path.split('/').filter(|name| !matches!(*name, "." | "..")).any(|name| {
        name.starts_with('.')
            || name.ends_with('~')
            || name.ends_with(":Zone.Identifier")
            || ["__pycache__", "__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
    })
}

#[cfg(test)]
mod tests {
    use super::is_litter;

    #[test]
    fn litter_is_found_in_any_name_of_a_path() {
        for path in [".ipynb_checkpoints/1.out", "a/__MACOSX/1.out", "a/._1.out", "a/1.out~"] {
            assert!(is_litter(path), "{path}");
        }
        for path in ["1.out", "./a/1.out", "../1.out"] {
            assert!(!is_litter(path), "{path}");
        }
    }
}
