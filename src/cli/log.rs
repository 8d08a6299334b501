//! A class's log, on standard error.
//!
//! A terminal stops reading while text in it is selected. That must not stop a contest, so a thread
//! does the writing, and lines are dropped if it falls far behind.

use std::io::{self, Write};
use std::sync::mpsc::{SyncSender, sync_channel};

use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::SubscriberExt;
use tracing_subscriber::util::SubscriberInitExt;

const MOST_WAITING: usize = 4096;

#[derive(Clone)]
struct Lines(SyncSender<Vec<u8>>);

pub fn start() {
    let (sender, lines) = sync_channel::<Vec<u8>>(MOST_WAITING);
    std::thread::spawn(move || lines.iter().try_for_each(|line| io::stderr().write_all(&line)));
    let format = tracing_subscriber::fmt::layer().with_target(false);
    tracing_subscriber::registry()
        .with(format.with_writer(move || Lines(sender.clone())))
        .with(Targets::new().with_target("agon", Level::INFO))
        .init();
}

impl Write for Lines {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        let _ = self.0.try_send(line.to_vec());
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
