//! Lines of standard input, read on a thread of their own so that waiting for one can be cancelled.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver};

const LONGEST_LINE: u64 = 4096;

pub fn lines() -> io::Result<Receiver<String>> {
    let (sender, receiver) = mpsc::sync_channel(0);
    std::thread::Builder::new().spawn(move || {
        let mut input = io::stdin().lock();
        std::iter::from_fn(|| read_line(&mut input)).try_for_each(|line| sender.send(line))
    })?;
    Ok(receiver)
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
