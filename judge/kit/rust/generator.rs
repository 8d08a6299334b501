//! A generator's arguments, bounds, randomness and output.

use std::fmt::Display;
use std::io::{BufWriter, StdoutLock, Write, stdout};

use crate::choices::Choices;
use crate::{Bounds, Rng, fail};

/// Writes one test input to standard output, which is flushed on drop.
pub struct Generator {
    /// Seeded from the arguments, the bounds and `AGON_SEED`, so each call gives its own test.
    pub rng: Rng,
    pub bounds: Bounds,
    args: Vec<String>,
    out: BufWriter<StdoutLock<'static>>,
}

impl Generator {
    pub fn from_env() -> Self {
        let args: Vec<String> = std::env::args().skip(1).collect();
        let variable = |name| std::env::var(name).unwrap_or_default();
        let seed = [args.join(" "), variable("AGON_BOUNDS"), variable("AGON_SEED")].join("\n");
        let mut rng = Rng::from_text(&seed);
        rng.choices = Choices::from_env();
        Self {
            rng,
            bounds: Bounds::from_env(),
            args,
            out: BufWriter::with_capacity(1 << 16, stdout().lock()),
        }
    }

    /// The argument at `position`, counted from 0.
    pub fn arg(&self, position: usize) -> String {
        match self.args.get(position) {
            Some(arg) => arg.clone(),
            None => fail(&format!("the generator needs {} arguments", position + 1)),
        }
    }

    /// Writes the items with single spaces between them, then a line break.
    pub fn line<T: Display>(&mut self, items: impl IntoIterator<Item = T>) {
        let mut separator = "";
        for item in items {
            write!(self.out, "{separator}{item}").expect("standard output is writable");
            separator = " ";
        }
        writeln!(self.out).expect("standard output is writable");
    }
}

impl Drop for Generator {
    fn drop(&mut self) {
        // BufWriter's own drop would hide a failure, and a cut test would pass for a whole one.
        if let Err(error) = self.out.flush() {
            fail(&format!("cannot write the test: {error}"));
        }
    }
}
