//! A strict reader for validators: every space and line break must be asked for.

use std::io::Read;
use std::ops::RangeInclusive;

use crate::tokens::{canonical_int, quoted};
use crate::{Bounds, fail, reject};

/// Reads a test input from standard input. The first fault ends the program, naming its line.
pub struct Validator {
    pub bounds: Bounds,
    text: Vec<u8>,
    position: usize,
    /// The least and the greatest value seen for each bound, so that `verify` can tell which bounds
    /// the tests reach.
    seen: Vec<(String, i64, i64)>,
}

impl Validator {
    pub fn from_env() -> Self {
        let mut text = Vec::new();
        if let Err(error) = std::io::stdin().read_to_end(&mut text) {
            fail(&format!("cannot read the input: {error}"));
        }
        Self { bounds: Bounds::from_env(), text, position: 0, seen: Vec::new() }
    }

    /// A non-empty run of characters up to the next space or line break.
    pub fn word(&mut self) -> String {
        let rest = &self.text[self.position..];
        let length = rest.iter().take_while(|&&byte| byte > b' ').count();
        self.require(length > 0, "expected a token");
        self.position += length;
        String::from_utf8_lossy(&rest[..length]).into_owned()
    }

    /// An integer within the bound called `name`.
    pub fn int(&mut self, name: &str) -> i64 {
        let value = self.int_in(i64::MIN..=i64::MAX, name);
        self.bound(name, value);
        value
    }

    /// An integer within a range that depends on the input, such as a vertex below `n`.
    pub fn int_in(&mut self, range: RangeInclusive<i64>, name: &str) -> i64 {
        let token = self.word();
        let Some(value) = canonical_int(&token) else {
            self.invalid(&format!("expected an integer for {name}, found {}", quoted(&token)))
        };
        self.within(range, name, value);
        value
    }

    /// A line that holds one integer.
    pub fn int_line(&mut self, name: &str) -> i64 {
        self.ints_line(1, name)[0]
    }

    /// A line of `count` integers, empty when `count` is 0.
    pub fn ints_line(&mut self, count: usize, name: &str) -> Vec<i64> {
        let mut values = Vec::new();
        for index in 0..count {
            if index > 0 {
                self.space();
            }
            values.push(self.int(name));
        }
        self.newline();
        values
    }

    /// Holds a computed value, such as a sum or a length, to the bound called `name`.
    pub fn bound(&mut self, name: &str, value: i64) {
        self.within(self.bounds.range(name), name, value);
        match self.seen.iter_mut().find(|(known, ..)| known == name) {
            Some((_, least, greatest)) => {
                (*least, *greatest) = (value.min(*least), value.max(*greatest))
            }
            None => self.seen.push((name.to_owned(), value, value)),
        }
    }

    pub fn space(&mut self) {
        self.expect(b' ', "expected one space");
    }

    pub fn newline(&mut self) {
        self.expect(b'\n', "expected the end of the line");
    }

    pub fn require(&self, holds: bool, reason: &str) {
        if !holds {
            self.invalid(reason);
        }
    }

    /// Requires the end of the input, and reports the values seen.
    pub fn finish(self) {
        self.require(self.position == self.text.len(), "expected the end of the input");
        for (name, least, greatest) in &self.seen {
            println!("{name}={least}..{greatest}");
        }
    }

    fn within(&self, range: RangeInclusive<i64>, name: &str, value: i64) {
        if !range.contains(&value) {
            self.invalid(&format!(
                "{name} = {value} is outside {}..{}",
                range.start(),
                range.end()
            ));
        }
    }

    fn expect(&mut self, byte: u8, reason: &str) {
        self.require(self.text.get(self.position) == Some(&byte), reason);
        self.position += 1;
    }

    fn invalid(&self, reason: &str) -> ! {
        let line = 1 + self.text[..self.position].iter().filter(|&&byte| byte == b'\n').count();
        reject(&format!("line {line}: {reason}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn records_the_extremes_of_each_bound() {
        let bounds = Bounds::parse("n=0..5 a=-9..9").unwrap();
        let text = b"3\n4 -2 7\n0\n\n".to_vec();
        let mut validator = Validator { bounds, text, position: 0, seen: Vec::new() };
        for expected in [vec![4, -2, 7], vec![]] {
            let count = validator.int_line("n") as usize;
            assert_eq!(validator.ints_line(count, "a"), expected);
        }
        assert_eq!(validator.seen, [("n".to_owned(), 0, 3), ("a".to_owned(), -2, 7)]);
    }
}
