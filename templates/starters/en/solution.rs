use std::io::{self, BufRead, BufWriter, Write};
use std::str::FromStr;

/// Reads tokens a line at a time, so it also suits interactive tasks.
struct Input(Vec<String>);

impl Input {
    /// The next token as a `T`, or `None` if there is no such token.
    fn read<T: FromStr>(&mut self) -> Option<T> {
        while self.0.is_empty() {
            let line = io::stdin().lock().lines().next()?.ok()?;
            self.0 = line.split_ascii_whitespace().rev().map(String::from).collect();
        }
        self.0.pop()?.parse().ok()
    }
}

fn main() -> io::Result<()> {
    let mut input = Input(Vec::new());
    let mut out = BufWriter::new(io::stdout().lock());

    let _n: i64 = input.read().unwrap_or(0);
    // Your solution goes here. Print with: writeln!(out, "{_n}")?;

    out.flush()
}
