//! Paths inside a package, as text with `/` between names.

use crate::model::file_name::extension;

/// Either part may be empty.
pub fn joined(folder: &str, name: &str) -> String {
    let slash = if folder.is_empty() || name.is_empty() { "" } else { "/" };
    format!("{folder}{slash}{name}")
}

pub fn last_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// Empty for a name at the top.
pub fn folder_of(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

pub fn has_extension(path: &str, extensions: &[&str]) -> bool {
    extensions.contains(&extension(path).as_str())
}

pub fn is_header(path: &str) -> bool {
    has_extension(path, &["h", "hpp"])
}

/// Kattis's `.kpp` is a zip too.
pub fn is_zipped_package(path: &str) -> bool {
    has_extension(path, &["zip", "kpp"])
}

/// A number with zeros before it, so that `count` of them sort as text.
pub fn padded(number: usize, count: usize) -> String {
    format!("{number:0width$}", width = count.to_string().len())
}
