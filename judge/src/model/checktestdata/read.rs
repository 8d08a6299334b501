//! An input that is being checked.

use super::budget::Budget;
use super::machine::{Allowed, Input, Machine};
use super::stop::{Step, Stop, invalid};
use super::syntax::{Field, Notation};
use super::value::Value;
use crate::model::{msg, text};

/// Of the input's text in a message.
const SHOWN: usize = 30;

pub struct Reader<'i> {
    bytes: &'i [u8],
    /// It passes only what was accepted, so after a failure it is where the fault starts.
    at: usize,
    has_failed_to_match: bool,
}

impl<'i> Reader<'i> {
    pub fn new(bytes: &'i [u8]) -> Self {
        Self { bytes, at: 0, has_failed_to_match: false }
    }

    /// Of the fault. A condition that fails is about what was read before it.
    pub fn line(&self) -> usize {
        let end = if self.has_failed_to_match { self.at } else { self.at.saturating_sub(1) };
        1 + self.bytes[..end].iter().filter(|&&byte| byte == b'\n').count()
    }

    fn rest(&self) -> &'i [u8] {
        &self.bytes[self.at..]
    }

    /// The next word, or the blank that stands in its place.
    fn found(&self) -> String {
        let start = &self.rest()[..self.rest().len().min(4 * SHOWN)];
        let word = start.iter().take_while(|byte| !byte.is_ascii_whitespace()).count();
        if start.is_empty() { "end".to_owned() } else { described(&start[..word.max(1)]) }
    }

    fn expected(&mut self, wanted: &str) -> Box<Stop> {
        self.has_failed_to_match = true;
        invalid(msg!("ctd-expected", wanted, found = self.found()))
    }

    fn integer(&mut self, budget: &mut Budget) -> Step<(Value, usize)> {
        let rest = self.rest();
        let length = whole_length(rest, b"-").filter(|_| !rest.starts_with(b"-0"));
        let length = length.ok_or_else(|| self.expected("integer"))?;
        Ok((Value::integer_from(ascii(&rest[..length]), budget)?, length))
    }

    fn float(
        &mut self,
        allowed_decimals: Option<[i128; 2]>,
        notation: Notation,
        budget: &mut Budget,
    ) -> Step<(Value, usize)> {
        let rest = self.rest();
        let whole = whole_length(rest, b"-").ok_or_else(|| self.expected("number"))?;
        let (mut length, mut decimals) = (whole, 0);
        if rest.get(length) == Some(&b'.') {
            decimals = digits(&rest[length + 1..]);
            if decimals == 0 {
                return Err(self.expected("number"));
            }
            length += 1 + decimals;
        }
        if notation != Notation::Fixed && matches!(rest.get(length), Some(b'e' | b'E')) {
            let exponent = whole_length(&rest[length + 1..], b"+-");
            length += 1 + exponent.ok_or_else(|| self.expected("number"))?;
            let has_one_digit = matches!(rest[..whole], [b'1'..=b'9'] | [b'-', b'1'..=b'9']);
            if allowed_decimals.is_some() && !has_one_digit {
                return Err(self.expected("scientific"));
            }
        } else if notation == Notation::Scientific {
            return Err(self.expected("scientific"));
        }
        if let Some([min, max]) = allowed_decimals
            && !(min..=max).contains(&(decimals as i128))
        {
            return Err(invalid(msg!("ctd-decimals", found = self.found(), min, max)));
        }
        let value = Value::float_from(ascii(&rest[..length]), budget)?;
        if rest[0] == b'-' && value == Value::Small(0) {
            return Err(self.expected("unsigned"));
        }
        Ok((value, length))
    }

    /// The next value and its length, which is not passed yet.
    fn next_value(&mut self, allowed: &Allowed, budget: &mut Budget) -> Step<(Value, usize)> {
        let ((value, length), [min, max]) = match allowed {
            Allowed::Integer(range) => (self.integer(budget)?, range),
            Allowed::Float { range, decimals, notation } => {
                (self.float(*decimals, *notation, budget)?, range)
            }
            Allowed::Text(pattern) => {
                let Some(length) = pattern.longest_match(self.rest(), budget)? else {
                    let pattern = described(pattern.text());
                    return Err(invalid(msg!("ctd-no-match", pattern, found = self.found())));
                };
                return Ok((Value::Text(self.rest()[..length].into()), length));
            }
        };
        if value.compare(min, budget)?.is_lt() || value.compare(max, budget)?.is_gt() {
            let value = text::shortened(ascii(&self.rest()[..length]), SHOWN);
            return Err(invalid(msg!("ctd-out-of-range", value, min, max)));
        }
        Ok((value, length))
    }
}

impl Input for Reader<'_> {
    fn position(&self) -> usize {
        self.at
    }

    fn is_at_end(&mut self) -> bool {
        self.rest().is_empty()
    }

    fn is_next_in(&mut self, bytes: &[u8]) -> bool {
        self.rest().first().is_some_and(|next| bytes.contains(next))
    }

    fn literal(&mut self, bytes: &[u8]) -> Step<()> {
        if !self.rest().starts_with(bytes) {
            return Err(self.expected(&described(bytes)));
        }
        self.at += bytes.len();
        Ok(())
    }

    fn end(&mut self) -> Step<()> {
        if self.is_at_end() { Ok(()) } else { Err(self.expected("end")) }
    }

    fn value(machine: &mut Machine<Self>, _: &Field, allowed: &Allowed) -> Step<Value> {
        let Machine { input, budget, .. } = machine;
        let next = input.next_value(allowed, budget);
        let (value, length) = next.inspect_err(|_| input.has_failed_to_match = true)?;
        input.at += length;
        Ok(value)
    }
}

fn digits(bytes: &[u8]) -> usize {
    bytes.iter().take_while(|byte| byte.is_ascii_digit()).count()
}

/// Of an integer with no leading zero, which may have one of these signs.
fn whole_length(bytes: &[u8], signs: &[u8]) -> Option<usize> {
    let sign = usize::from(signs.contains(bytes.first()?));
    let count = digits(&bytes[sign..]);
    (count == 1 || count > 1 && bytes[sign] != b'0').then_some(sign + count)
}

fn ascii(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap_or_default()
}

/// In quotation marks, or as a word that the messages translate.
fn described(bytes: &[u8]) -> String {
    let visible =
        |c: char| if c.is_control() { c.escape_default().collect() } else { c.to_string() };
    match bytes {
        b" " => "space".to_owned(),
        b"\n" => "newline".to_owned(),
        _ => {
            let start = text::shortened(&String::from_utf8_lossy(bytes), SHOWN);
            format!("“{}”", start.chars().map(visible).collect::<String>())
        }
    }
}
