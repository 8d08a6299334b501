//! Checktestdata, the language in which ICPC packages describe an input's format.
//!
//! A [`Grammar`] checks an input, tells what it read where, and writes random inputs. It runs in
//! Agon's own process, so [`budget`] bounds all that it does, by count and never by the clock.

mod arithmetic;
mod budget;
mod evaluate;
mod machine;
mod parse;
mod parse_expression;
mod pattern;
mod read;
mod roles;
mod stop;
mod syntax;
#[cfg(test)]
mod tests;
mod tokens;
mod trace;
mod value;
mod variables;
mod write;
mod write_number;

use std::sync::Arc;

use self::budget::Budget;
use self::machine::Machine;
use self::read::Reader;
use self::roles::Roles;
use self::stop::Stop;
use self::syntax::Command;
pub use self::trace::{ReadLoop, ReadValue, Trace};
use self::write::Writer;
use super::Message;
use super::file_name::extension;

/// Whether a validator is a grammar rather than a program.
pub fn is_grammar(file: &str) -> bool {
    extension(file) == "ctd"
}

pub struct Grammar {
    /// The last is the `EOF` that every grammar implies.
    commands: Vec<Command>,
    /// Of the variables, by their numbers.
    names: Vec<Arc<str>>,
}

/// What is wrong with a grammar itself.
#[derive(Debug)]
pub struct Mistake {
    pub line: usize,
    pub cause: Message,
}

/// Why a grammar does not allow an input.
#[derive(Debug)]
pub struct Rejection {
    /// In the input.
    pub line: usize,
    pub grammar_line: usize,
    pub cause: Message,
}

impl Grammar {
    pub fn parse(source: &str) -> Result<Self, Mistake> {
        parse::grammar(source)
    }

    /// `None` for a valid input.
    pub fn check(&self, input: &[u8]) -> Result<Option<Rejection>, Mistake> {
        let mut machine = Machine::new(self, Reader::new(input), Budget::to_read(input.len()));
        match machine.block(&self.commands).map_err(|stop| *stop) {
            Ok(()) => Ok(None),
            Err(Stop::Invalid(cause)) => Ok(Some(Rejection {
                line: machine.input.line(),
                grammar_line: machine.line,
                cause,
            })),
            Err(Stop::Broken(cause)) => Err(Mistake { line: machine.line, cause }),
        }
    }

    /// `None` for an invalid input, and where the grammar reads a letter's bytes apart.
    pub fn trace(&self, input: &str) -> Option<Trace> {
        let reader = Reader::new(input.as_bytes());
        let mut machine = Machine::new(self, reader, Budget::to_read(input.len()));
        machine.trace = Some(Trace::default());
        machine.block(&self.commands).ok()?;
        machine.trace.filter(|trace| trace.can_slice(input))
    }

    /// A small input that is likely to be valid. Sizes lie within `reach` of their least values,
    /// and so do the other numbers unless it `keeps_large_values`.
    pub fn random_input(&self, seed: u64, reach: i64, keeps_large_values: bool) -> Option<String> {
        let roles = Roles::of(self);
        let writer = Writer::new(&roles, seed, reach, keeps_large_values);
        let mut machine = Machine::new(self, writer, Budget::to_write());
        machine.block(&self.commands).ok()?;
        machine.input.into_text()
    }
}
