//! Lines of standard input, read on a thread of their own so that waiting for one can be cancelled.

use std::io::{self, BufRead, IsTerminal, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use agon_judge::Cancel;

const LONGEST_LINE: u64 = 4096;
const CANCEL_CHECK: Duration = Duration::from_millis(50);

pub struct Keyboard(Receiver<String>);

impl Keyboard {
    pub fn open() -> io::Result<Self> {
        let (sender, receiver) = mpsc::sync_channel(0);
        std::thread::Builder::new().spawn(move || {
            let mut input = io::stdin().lock();
            std::iter::from_fn(|| read_line(&mut input)).try_for_each(|line| sender.send(line))
        })?;
        Ok(Self(receiver))
    }

    /// Whether the terminal shows what is typed, with its line break.
    pub fn echoes(&self) -> bool {
        io::stdin().is_terminal()
    }

    /// Nothing at the end of input, or once cancelled.
    pub fn line(&self, cancel: &Cancel) -> Option<String> {
        while !cancel.is_triggered() {
            match self.0.recv_timeout(CANCEL_CHECK) {
                Err(RecvTimeoutError::Timeout) => {}
                received => return received.ok(),
            }
        }
        None
    }
}

/// An overlong line comes back empty, so that its beginning cannot pass for a move.
fn read_line(input: &mut impl BufRead) -> Option<String> {
    let mut line = Vec::new();
    let length = input.take(LONGEST_LINE).read_until(b'\n', &mut line).ok()?;
    if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
        line.clear();
    }
    (length > 0).then(|| String::from_utf8_lossy(&line).into_owned())
}
