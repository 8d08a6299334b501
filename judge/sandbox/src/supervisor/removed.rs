//! Files that a program has removed from its working folder, and that still take up room because it
//! keeps them open or mapped. The filter closes the other ways to keep one: a socket, and a thread
//! with descriptors of its own.

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use crate::ByteSize;

/// The size of a file that is only mapped cannot be learnt, so it counts as `largest_file`.
pub fn sizes(pid: i32, folder: &Path, largest_file: ByteSize) -> Vec<u64> {
    // Once the main thread has exited, only the other threads' entries show anything.
    let tasks = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
    let mut with_maps =
        tasks.filter_map(|task| Some((fs::read(task.path().join("maps")).ok()?, task)));
    let Some((maps, task)) = with_maps.find(|(maps, _)| !maps.is_empty()) else {
        return Vec::new();
    };

    let maps = String::from_utf8_lossy(&maps);
    let mapped = maps.lines().filter_map(|line| removed_inode(line, folder));
    let mut sizes: BTreeMap<u64, u64> = mapped.map(|inode| (inode, largest_file.0)).collect();
    let open = fs::read_dir(task.path().join("fd")).into_iter().flatten().flatten();
    sizes.extend(
        open.filter(|fd| fs::read_link(fd.path()).is_ok_and(|target| target.starts_with(folder)))
            .flat_map(|fd| fs::metadata(fd.path()))
            .filter(|file| file.nlink() == 0)
            .map(|file| (file.ino(), file.len())),
    );
    sizes.into_values().collect()
}

/// Reads a line of `maps`: addresses, permissions, offset, device, inode and path.
fn removed_inode(line: &str, folder: &Path) -> Option<u64> {
    let path = line[line.find('/')?..].strip_suffix(" (deleted)")?;
    Path::new(path).starts_with(folder).then(|| line.split_whitespace().nth(4)?.parse().ok())?
}
