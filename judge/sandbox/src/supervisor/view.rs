//! Which files a program sees. Mounts and Landlock rules are both made from this one list.

use std::fs;
use std::path::{Path, PathBuf};

use crate::Policy;

const SYSTEM: [&str; 14] = [
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/nix/store",
    "/gnu/store",
    "/etc/alternatives",
    "/etc/ld.so.cache",
    "/etc/localtime",
    ZERO,
    "/dev/random",
    "/dev/urandom",
];

pub const ZERO: &str = "/dev/zero";
/// The one file outside the working folder that a program may write to.
pub const NULL: &str = "/dev/null";

pub enum Kind {
    Folder,
    File,
    Link(PathBuf),
}

pub struct Entry {
    pub path: PathBuf,
    pub kind: Kind,
}

/// The readable paths that exist. None lies beneath another, and none has a hidden folder beneath it.
pub fn visible(policy: &Policy) -> Vec<Entry> {
    let hidden: Vec<PathBuf> = policy.hidden.iter().flat_map(fs::canonicalize).collect();
    let mut entries = Vec::new();
    let system = SYSTEM.iter().chain([&NULL]).map(Path::new);
    for path in system.chain(policy.readable.iter().map(PathBuf::as_path)) {
        add(path, &hidden, &mut entries);
    }
    entries.sort_by(|a, b| a.path.cmp(&b.path));
    entries.dedup_by(|later, earlier| later.path.starts_with(&earlier.path));
    entries
}

/// Landlock can only grant, so a folder with something to hide is granted piece by piece.
fn add(path: &Path, hidden: &[PathBuf], entries: &mut Vec<Entry>) {
    let Ok(metadata) = path.symlink_metadata() else { return };
    if hidden.iter().any(|secret| secret != path && secret.starts_with(path)) {
        for child in fs::read_dir(path).into_iter().flatten().flatten() {
            if !hidden.contains(&child.path()) {
                add(&child.path(), hidden, entries);
            }
        }
        return;
    }
    let kind = match metadata.is_symlink().then(|| path.read_link()) {
        Some(Ok(target)) => Kind::Link(target),
        Some(Err(_)) => return,
        None if metadata.is_dir() => Kind::Folder,
        None => Kind::File,
    };
    entries.push(Entry { path: path.to_owned(), kind });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hidden_folder_is_cut_out_and_a_grant_inside_it_stands() {
        let temporary = tempfile::tempdir().unwrap();
        let prefix = temporary.path().canonicalize().unwrap();
        for folder in ["bin/deep", "share/doc", "share/cache/build", "share/cache/tests"] {
            fs::create_dir_all(prefix.join(folder)).unwrap();
        }
        let readable =
            vec![prefix.clone(), prefix.join("bin/deep"), prefix.join("share/cache/build")];
        let policy =
            Policy { readable, hidden: vec![prefix.join("share/cache")], ..Policy::default() };
        let view = visible(&policy);
        let seen: Vec<_> = view.iter().flat_map(|entry| entry.path.strip_prefix(&prefix)).collect();
        assert_eq!(seen, ["bin", "share/cache/build", "share/doc"].map(Path::new));
    }
}
