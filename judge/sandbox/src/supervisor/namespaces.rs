//! Enters new namespaces, and builds a read-only root that holds nothing but the view.

use std::ffi::CString;
use std::fs;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use rustix::fs::CWD;
use rustix::mount::{
    MountFlags, MountPropagationFlags, MoveMountFlags, OpenTreeFlags, UnmountFlags, mount,
    mount_change, mount_remount, move_mount, open_tree, unmount,
};
use rustix::process::{Pid, WaitOptions, chdir, getegid, geteuid, pivot_root, waitpid};
use rustix::thread::{UnshareFlags, unshare_unsafe};

use super::pass::check;
use super::view::{Entry, Kind};
use super::{Result, Step, rules};
use crate::ByteSize;

const SCRATCH: &str = "scratch";
/// Not 0, so that `exec` grants no capabilities.
const INNER_ID: u32 = 1000;

/// Returns the working folder, in a process that is the new PID namespace's init. Programs are its
/// children, because init itself is immune to its own `abort`.
///
/// If asked, and if the system allows, it also gives a `/proc` that is writable and has no path.
pub fn enter(
    view: &[Entry],
    scratch: ByteSize,
    wants_proc: bool,
) -> Result<(PathBuf, Option<OwnedFd>)> {
    let user = geteuid().as_raw();
    let group = getegid().as_raw();
    let namespaces = UnshareFlags::NEWUSER
        | UnshareFlags::NEWNS
        | UnshareFlags::NEWPID
        | UnshareFlags::NEWNET
        | UnshareFlags::NEWIPC;
    // SAFETY: the descriptor table is not unshared, and there is only one thread.
    unsafe { unshare_unsafe(namespaces) }.step("creating namespaces")?;
    fs::write("/proc/self/setgroups", "deny").step("writing setgroups")?;
    fs::write("/proc/self/uid_map", format!("{INNER_ID} {user} 1")).step("writing uid_map")?;
    fs::write("/proc/self/gid_map", format!("{INNER_ID} {group} 1")).step("writing gid_map")?;
    // SAFETY: there is only one thread.
    let init = check(unsafe { libc::fork() }.into()).step("starting init")?;
    if let Some(init) = Pid::from_raw(init as i32) {
        let _ = waitpid(Some(init), WaitOptions::empty());
        std::process::exit(0);
    }
    let private = MountPropagationFlags::PRIVATE | MountPropagationFlags::REC;
    mount_change("/", private).step("making mounts private")?;
    let proc = wants_proc.then(detached_proc).transpose()?.flatten();
    build_root(view, scratch)?;
    Ok((Path::new("/").join(SCRATCH), proc))
}

fn detached_proc() -> Result<Option<OwnedFd>> {
    let flags = MountFlags::NOSUID | MountFlags::NODEV | MountFlags::NOEXEC;
    if mount("proc", "/dev", "proc", flags, c"subset=pid").is_err() {
        return Ok(None);
    }
    let proc = rules::handle(Path::new("/dev"))?;
    unmount("/dev", UnmountFlags::DETACH).step("detaching /proc")?;
    Ok(Some(proc))
}

fn build_root(view: &[Entry], scratch: ByteSize) -> Result<()> {
    // Copied first, because the new root is about to cover /dev, a folder that always exists.
    let copies = view.iter().map(read_only_copy).collect::<Result<Vec<_>>>()?;
    let inert = MountFlags::NOSUID | MountFlags::NODEV;
    mount("tmpfs", "/dev", "tmpfs", inert, c"mode=755").step("mounting the root")?;
    chdir("/dev").step("entering the root")?;
    for (entry, copy) in view.iter().zip(copies) {
        attach(entry, copy).step(format_args!("mounting {}", entry.path.display()))?;
    }
    for (name, target) in [("fd", ""), ("stdin", "/0"), ("stdout", "/1"), ("stderr", "/2")] {
        symlink(format!("/proc/self/fd{target}"), format!("dev/{name}")).step("linking streams")?;
    }
    fs::create_dir("proc").and(fs::create_dir(SCRATCH)).step("making folders")?;
    let proc_flags = inert | MountFlags::NOEXEC | MountFlags::RDONLY;
    mount("proc", "proc", "proc", proc_flags, c"subset=pid").step("mounting /proc")?;
    // Only a backstop: the watcher stops a program before its writes begin to fail.
    let size = scratch + scratch + ByteSize::mib(64);
    let options = CString::new(format!("mode=700,size={},nr_inodes=64k", size.0)).step("tmpfs")?;
    mount("tmpfs", SCRATCH, "tmpfs", inert, &*options).step("mounting the working folder")?;
    pivot_root(".", ".").step("changing the root")?;
    unmount(".", UnmountFlags::DETACH).step("detaching the old root")?;
    mount_remount("/", inert | MountFlags::BIND | MountFlags::RDONLY, "").step("sealing the root")
}

fn read_only_copy(entry: &Entry) -> Result<Option<OwnedFd>> {
    if matches!(entry.kind, Kind::Link(_)) {
        return Ok(None);
    }
    let flags = OpenTreeFlags::OPEN_TREE_CLONE
        | OpenTreeFlags::OPEN_TREE_CLOEXEC
        | OpenTreeFlags::AT_RECURSIVE;
    let tree = open_tree(CWD, &entry.path, flags)
        .step(format_args!("binding {}", entry.path.display()))?;
    make_read_only(tree.as_fd()).step("making a mount read-only")?;
    Ok(Some(tree))
}

/// Unlike a remount, this reaches nested mounts, and leaves their locked flags alone.
fn make_read_only(tree: BorrowedFd) -> std::io::Result<libc::c_long> {
    let attributes = libc::mount_attr {
        attr_set: libc::MOUNT_ATTR_RDONLY | libc::MOUNT_ATTR_NOSUID,
        attr_clr: 0,
        propagation: 0,
        userns_fd: 0,
    };
    let flags = libc::AT_EMPTY_PATH | libc::AT_RECURSIVE;
    let fd = tree.as_raw_fd();
    let size = size_of_val(&attributes);
    // SAFETY: the path and the attributes outlive the call.
    check(unsafe {
        libc::syscall(libc::SYS_mount_setattr, fd, c"".as_ptr(), flags, &raw const attributes, size)
    })
}

fn attach(entry: &Entry, copy: Option<OwnedFd>) -> std::io::Result<()> {
    let place = entry.path.strip_prefix("/").map_err(std::io::Error::other)?;
    fs::create_dir_all(place.parent().unwrap_or(place))?;
    match &entry.kind {
        Kind::Link(target) => symlink(target, place)?,
        Kind::Folder => fs::create_dir(place)?,
        Kind::File => fs::write(place, "")?,
    }
    if let Some(copy) = copy {
        move_mount(copy, "", CWD, place, MoveMountFlags::MOVE_MOUNT_F_EMPTY_PATH)?;
    }
    Ok(())
}
