//! Splits a stream at whitespace, in constant memory.

use std::io::{self, BufRead, BufReader, Read};

/// A longer token comes in pieces.
const PIECE: usize = 4096;
const BOM: &[u8] = "\u{feff}".as_bytes();

/// As C's `isspace`. Rust's `is_ascii_whitespace` leaves out the vertical tab.
pub fn is_space(byte: u8) -> bool {
    (byte == b' ') | (byte.wrapping_sub(b'\t') <= b'\r' - b'\t')
}

/// Where a token starts. Lines, and tokens within a line, count from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Position {
    pub offset: u64,
    pub line: u64,
    pub token: u64,
}

pub struct Tokens<R> {
    reader: BufReader<R>,
    offset: u64,
    pub position: Position,
    /// The current token, or a piece of it. Empty at the end of the stream.
    pub piece: Vec<u8>,
    /// Whether the token goes on after this piece.
    pub continues: bool,
}

impl<R: Read> Tokens<R> {
    pub fn new(reader: R) -> io::Result<Self> {
        let mut reader = BufReader::with_capacity(64 << 10, reader);
        let offset = skip_bom(&mut reader)?;
        let position = Position { offset, line: 1, token: 0 };
        Ok(Self { reader, offset, position, piece: Vec::new(), continues: false })
    }

    pub fn advance(&mut self) -> io::Result<()> {
        if !self.continues {
            self.skip_spaces()?;
        }
        self.piece.clear();
        loop {
            let available = self.reader.fill_buf()?;
            // A piece ends only between characters, so that each can be case-folded alone.
            let mut room = PIECE.saturating_sub(self.piece.len()).min(available.len());
            while room < available.len()
                && self.piece.len() + room < PIECE + 3
                && available[room] & 0xc0 == 0x80
            {
                room += 1;
            }
            let length = available[..room].iter().position(|&byte| is_space(byte)).unwrap_or(room);
            let next = available.get(length).copied();
            let at_end = available.is_empty();
            self.piece.extend_from_slice(&available[..length]);
            self.consume(length);
            if at_end || next.is_some() {
                self.continues = next.is_some_and(|byte| !is_space(byte));
                return Ok(());
            }
        }
    }

    fn skip_spaces(&mut self) -> io::Result<()> {
        loop {
            let available = self.reader.fill_buf()?;
            let length =
                available.iter().position(|&byte| !is_space(byte)).unwrap_or(available.len());
            let breaks = available[..length].iter().filter(|&&byte| byte == b'\n').count() as u64;
            let is_done = length < available.len() || available.is_empty();
            if breaks > 0 {
                self.position.line += breaks;
                self.position.token = 0;
            }
            self.consume(length);
            if is_done {
                self.position.offset = self.offset;
                self.position.token += 1;
                return Ok(());
            }
        }
    }

    fn consume(&mut self, length: usize) {
        self.reader.consume(length);
        self.offset += length as u64;
    }
}

fn skip_bom(reader: &mut impl BufRead) -> io::Result<u64> {
    let length = if reader.fill_buf()?.starts_with(BOM) { BOM.len() } else { 0 };
    reader.consume(length);
    Ok(length as u64)
}

/// The stream with each token followed by exactly one space, and no other whitespace. Comparing two
/// of these block by block is many times quicker than comparing token by token.
pub struct Squeezed<R> {
    reader: BufReader<R>,
    block: Vec<u8>,
    unread: std::ops::Range<usize>,
    after_space: bool,
}

impl<R: Read> Squeezed<R> {
    pub fn new(reader: R, block: usize) -> io::Result<Self> {
        let mut reader = BufReader::with_capacity(block, reader);
        skip_bom(&mut reader)?;
        Ok(Self { reader, block: vec![0; block + 1], unread: 0..0, after_space: true })
    }

    /// Some bytes that [`Self::consume`] has not taken, or none at the end.
    pub fn fill(&mut self) -> io::Result<&[u8]> {
        while self.unread.is_empty() {
            let raw = self.reader.fill_buf()?;
            let taken = raw.len();
            let raw = if raw.is_empty() { b" " } else { raw };
            self.unread = 0..squeeze(raw, &mut self.block, &mut self.after_space);
            self.reader.consume(taken);
            if taken == 0 {
                break;
            }
        }
        Ok(&self.block[self.unread.clone()])
    }

    pub fn consume(&mut self, length: usize) {
        self.unread.start += length;
    }
}

fn squeeze(raw: &[u8], out: &mut [u8], after_space: &mut bool) -> usize {
    const LANES: usize = 32;
    let mut length = 0;
    let mut previous = *after_space;
    for chunk in raw.chunks(LANES) {
        // Most chunks hold no run of spaces, and these loops over them become vector instructions.
        // With `array::map` they do not, unless the build optimises across units.
        if let Ok(whole) = <&[u8; LANES]>::try_from(chunk) {
            let mut has_run = previous & is_space(whole[0]);
            for at in 1..LANES {
                has_run |= is_space(whole[at - 1]) & is_space(whole[at]);
            }
            if !has_run {
                let squeezed = &mut out[length..length + LANES];
                for at in 0..LANES {
                    squeezed[at] = if is_space(whole[at]) { b' ' } else { whole[at] };
                }
                length += LANES;
                previous = is_space(whole[LANES - 1]);
                continue;
            }
        }
        for &byte in chunk {
            let space = is_space(byte);
            out[length] = if space { b' ' } else { byte };
            length += usize::from(!(space & previous));
            previous = space;
        }
    }
    *after_space = previous;
    length
}
