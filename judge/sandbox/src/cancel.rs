//! Stops runs from another thread.

use std::io;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rustix::event::{EventfdFlags, eventfd};

/// A switch that stops runs. Its clones share it.
///
/// Once triggered, every run that waits on it, now or later, ends with `Error::Cancelled`.
#[derive(Clone, Debug)]
pub struct Cancel(Arc<(AtomicBool, OwnedFd)>);

impl Cancel {
    /// Makes one that is not triggered. It fails if no file descriptor can be opened.
    pub fn new() -> io::Result<Self> {
        Ok(Self(Arc::new((AtomicBool::new(false), eventfd(0, EventfdFlags::CLOEXEC)?))))
    }

    /// Stops every run that waits on it. It cannot be undone.
    pub fn trigger(&self) {
        if !self.0.0.swap(true, Ordering::SeqCst) {
            // The only write to an eventfd cannot overflow it.
            let _ = rustix::io::write(&self.0.1, &1u64.to_ne_bytes());
        }
    }

    /// Whether it has been triggered.
    pub fn is_triggered(&self) -> bool {
        self.0.0.load(Ordering::SeqCst)
    }

    pub(crate) fn event(&self) -> BorrowedFd<'_> {
        self.0.1.as_fd()
    }
}
