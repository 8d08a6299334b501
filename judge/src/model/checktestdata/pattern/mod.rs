//! The extended regular expressions of `REGEX`, over bytes.
//!
//! The regex crates unroll a counted repeat, which `[a-z]{1,1000000}` does not survive. Nor do they
//! count their steps, or write a text that matches.

mod matching;
mod writing;

use super::budget::MAX_NESTING;
use crate::model::{Message, msg};

const UNBOUNDED: usize = usize::MAX;

pub struct Pattern {
    text: Box<[u8]>,
    root: Node,
}

enum Node {
    Byte(ByteSet),
    Sequence(Vec<Node>),
    Either(Vec<Node>),
    Repeat { inner: Box<Node>, min: usize, max: usize },
}

#[derive(Clone, Copy, Default)]
struct ByteSet([u64; 4]);

impl ByteSet {
    fn of(bytes: impl IntoIterator<Item = u8>) -> Self {
        let mut set = Self::default();
        set.add(bytes);
        set
    }

    fn add(&mut self, bytes: impl IntoIterator<Item = u8>) {
        bytes.into_iter().for_each(|byte| self.0[usize::from(byte / 64)] |= 1 << (byte % 64));
    }

    fn has(&self, byte: u8) -> bool {
        self.0[usize::from(byte / 64)] >> (byte % 64) & 1 == 1
    }

    fn others(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}

impl Pattern {
    pub fn parse(text: &[u8]) -> Result<Self, Message> {
        let mut parser = Parser { rest: text };
        match parser.alternatives(0) {
            Some(root) if parser.rest.is_empty() => Ok(Self { text: text.into(), root }),
            _ => Err(msg!("ctd-regex-bad", position = (text.len() - parser.rest.len()).max(1))),
        }
    }

    pub fn text(&self) -> &[u8] {
        &self.text
    }
}

struct Parser<'t> {
    rest: &'t [u8],
}

impl Parser<'_> {
    fn next(&mut self) -> Option<u8> {
        self.rest.split_off_first().copied()
    }

    fn takes(&mut self, text: &str) -> bool {
        self.rest.strip_prefix(text.as_bytes()).map(|rest| self.rest = rest).is_some()
    }

    fn alternatives(&mut self, depth: usize) -> Option<Node> {
        let mut options = vec![self.sequence(depth)?];
        while self.takes("|") {
            options.push(self.sequence(depth)?);
        }
        if options.len() == 1 { options.pop() } else { Some(Node::Either(options)) }
    }

    fn sequence(&mut self, depth: usize) -> Option<Node> {
        let mut parts = Vec::new();
        while !matches!(self.rest, [] | [b'|' | b')', ..]) {
            let inner = self.atom(depth)?;
            let (min, max) = match self.rest.first() {
                Some(b'*' | b'+' | b'?' | b'{') => self.counts()?,
                _ => {
                    parts.push(inner);
                    continue;
                }
            };
            parts.push(Node::Repeat { inner: Box::new(inner), min, max });
        }
        if parts.len() == 1 { parts.pop() } else { Some(Node::Sequence(parts)) }
    }

    fn atom(&mut self, depth: usize) -> Option<Node> {
        Some(Node::Byte(match self.next()? {
            b'(' if depth < MAX_NESTING => {
                return self.alternatives(depth + 1).filter(|_| self.takes(")"));
            }
            // The two implementations of the language disagree on what an anchor means.
            b'(' | b'*' | b'+' | b'?' | b'{' | b'^' | b'$' => return None,
            b'[' => self.set()?,
            b'.' => ByteSet::default().others(),
            b'\\' => ByteSet::of([self.next().filter(|byte| !byte.is_ascii_alphanumeric())?]),
            byte => ByteSet::of([byte]),
        }))
    }

    fn counts(&mut self) -> Option<(usize, usize)> {
        match self.next()? {
            b'*' => Some((0, UNBOUNDED)),
            b'+' => Some((1, UNBOUNDED)),
            b'?' => Some((0, 1)),
            _ => {
                let inside = self.rest.split(|&byte| byte == b'}').next()?;
                self.rest = self.rest.get(inside.len() + 1..)?;
                let inside = str::from_utf8(inside).ok().filter(|inside| !inside.is_empty())?;
                let (min, max) = inside.split_once(',').unwrap_or((inside, inside));
                let count = |text: &str, absent| match text {
                    "" => Some(absent),
                    _ => text.parse::<u32>().ok().map(|count| count as usize),
                };
                Some((count(min, 0)?, count(max, UNBOUNDED)?)).filter(|(min, max)| min <= max)
            }
        }
    }

    fn set(&mut self) -> Option<ByteSet> {
        let is_negated = self.takes("^");
        let mut set = ByteSet::default();
        // A `]` that comes first is a member.
        loop {
            if self.takes("[:") {
                let belongs = self.class()?;
                set.add((0..128).filter(belongs));
            } else {
                let first = self.member()?;
                let is_range = !self.rest.starts_with(b"-]") && self.takes("-");
                let last =
                    if is_range { self.member().filter(|last| *last >= first)? } else { first };
                set.add(first..=last);
            }
            if self.takes("]") {
                return Some(if is_negated { set.others() } else { set });
            }
        }
    }

    fn member(&mut self) -> Option<u8> {
        let is_escaped =
            matches!(self.rest, [b'\\', next, ..] if br"(){}[]*+?|\^.-".contains(next));
        if is_escaped {
            self.next();
        }
        self.next()
    }

    fn class(&mut self) -> Option<fn(&u8) -> bool> {
        type Belongs = fn(&u8) -> bool;
        let classes: [(&str, Belongs); 12] = [
            ("alnum:]", u8::is_ascii_alphanumeric),
            ("alpha:]", u8::is_ascii_alphabetic),
            ("blank:]", |byte| b" \t".contains(byte)),
            ("cntrl:]", u8::is_ascii_control),
            ("digit:]", u8::is_ascii_digit),
            ("graph:]", u8::is_ascii_graphic),
            ("lower:]", u8::is_ascii_lowercase),
            ("print:]", |byte| (b' '..=b'~').contains(byte)),
            ("punct:]", u8::is_ascii_punctuation),
            ("space:]", |byte| b" \t\n\x0b\x0c\r".contains(byte)),
            ("upper:]", u8::is_ascii_uppercase),
            ("xdigit:]", u8::is_ascii_hexdigit),
        ];
        classes.into_iter().find(|(name, _)| self.takes(name)).map(|(_, belongs)| belongs)
    }
}
