//! Turns at the record, for blocking threads.
//!
//! SQLite makes a reader sleep and try again while anyone commits, so a burst of submissions would
//! starve the pages. Here a reader waits for one write at most.

use agon_judge::Result;
use tokio::sync::{Mutex, RwLock};

use crate::record::{Reader, Record};
use crate::service::context::App;

pub struct SharedRecord {
    /// First come, first served.
    record: RwLock<Record>,
    /// Keeps all writers but one out of that line.
    next_writer: Mutex<()>,
}

impl SharedRecord {
    pub fn new(app: &App) -> Self {
        Self { record: RwLock::new(Record::of(app)), next_writer: Mutex::new(()) }
    }

    pub fn read<T>(&self, work: impl FnOnce(&Record) -> Result<T>) -> Result<T> {
        work(&self.record.blocking_read())
    }

    pub fn submissions<T>(&self, work: impl FnOnce(&Reader) -> Result<T>) -> Result<T> {
        self.read(|record| work(&record.clone().reader()?))
    }

    pub fn write<T>(&self, work: impl FnOnce(&Record) -> Result<T>) -> Result<T> {
        let _turn = self.next_writer.blocking_lock();
        work(&self.record.blocking_write())
    }
}
