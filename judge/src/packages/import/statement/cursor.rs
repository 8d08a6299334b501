//! Reads TeX a token or an argument at a time. Whatever is left open runs to the end.

const LONGEST_OPTION: usize = 200;

pub struct Cursor<'t>(pub &'t str);

impl<'t> Cursor<'t> {
    fn take(&mut self, length: usize) -> &'t str {
        let (taken, rest) = self.0.split_at(length);
        self.0 = rest;
        taken
    }

    pub fn eat(&mut self, start: &str) -> bool {
        self.0.strip_prefix(start).map(|rest| self.0 = rest).is_some()
    }

    pub fn character(&mut self) -> &'t str {
        self.take(self.0.chars().next().map_or(0, char::len_utf8))
    }

    /// The name after a backslash.
    pub fn command(&mut self) -> &'t str {
        match self.0.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(self.0.len()) {
            0 => self.character(),
            length => self.take(length),
        }
    }

    /// What comes before `end`, outside any braces or environment. Without it, all the rest.
    pub fn until(&mut self, end: &str) -> &'t str {
        let whole = self.0;
        let mut depth = 0usize;
        while !self.0.is_empty() {
            let taken = whole.len() - self.0.len();
            if depth == 0 && self.eat(end) {
                return &whole[..taken];
            }
            let token =
                if self.eat("\\") { ("\\", self.command()) } else { (self.character(), "") };
            match token {
                ("{", _) | (_, "begin") => depth += 1,
                ("}", _) | (_, "end") => depth = depth.saturating_sub(1),
                _ => {}
            }
        }
        whole
    }

    pub fn until_literal(&mut self, end: &str) -> &'t str {
        let (before, after) = self.0.split_once(end).unwrap_or((self.0, ""));
        self.0 = after;
        before
    }

    pub fn argument(&mut self) -> &'t str {
        self.0 = self.0.trim_start();
        let whole = self.0;
        match self.character() {
            "{" => self.until("}"),
            "\\" => &whole[..1 + self.command().len()],
            character => character,
        }
    }

    pub fn option(&mut self) -> Option<&'t str> {
        let end =
            self.0.strip_prefix('[')?.bytes().take(LONGEST_OPTION).position(|byte| byte == b']')?;
        Some(&self.take(end + 2)[1..=end])
    }

    pub fn split(mut self, mark: &'static str) -> impl Iterator<Item = &'t str> {
        std::iter::from_fn(move || (!self.0.is_empty()).then(|| self.until(mark)))
    }
}
