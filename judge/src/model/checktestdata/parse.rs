//! Reads a grammar's commands.

use std::collections::HashMap;
use std::sync::Arc;

use super::budget::{Budget, MAX_NESTING};
use super::pattern::Pattern;
use super::syntax::{Action, Command, Expression, Field, FieldKind, Loop, Notation, Turns};
use super::tokens::{self, Token};
use super::value::Value;
use super::{Grammar, Mistake};
use crate::model::{Message, msg, text};

pub type Parsed<T> = Result<T, Mistake>;

pub struct Parser<'s> {
    tokens: Vec<Token<'s>>,
    next: usize,
    depth: usize,
    numbers: HashMap<&'s str, usize>,
    names: Vec<Arc<str>>,
    /// For working out constants.
    pub budget: Budget,
}

pub fn grammar(source: &str) -> Parsed<Grammar> {
    let mut parser = Parser {
        tokens: tokens::split(source)?,
        next: 0,
        depth: 0,
        numbers: HashMap::new(),
        names: Vec::new(),
        budget: Budget::to_read(0),
    };
    let mut commands = parser.block()?;
    if !parser.peek().is_empty() {
        return Err(parser.expected("command"));
    }
    commands.push(Command { line: parser.line(), action: Action::End });
    Ok(Grammar { commands, names: parser.names })
}

impl<'s> Parser<'s> {
    pub fn peek(&self) -> &'s str {
        self.tokens[self.next].text
    }

    fn line(&self) -> usize {
        self.tokens[self.next].line
    }

    pub fn advance(&mut self) {
        self.next = (self.next + 1).min(self.tokens.len() - 1);
    }

    pub fn takes(&mut self, text: &str) -> bool {
        let is_next = self.peek() == text;
        if is_next {
            self.advance();
        }
        is_next
    }

    pub fn require(&mut self, text: &str) -> Parsed<()> {
        if self.takes(text) { Ok(()) } else { Err(self.expected(text)) }
    }

    pub fn mistake(&self, cause: Message) -> Mistake {
        Mistake { line: self.line(), cause }
    }

    pub fn expected(&self, wanted: &str) -> Mistake {
        self.mistake(match self.peek() {
            "" => msg!("ctd-ends-early", wanted),
            found => msg!("ctd-syntax", wanted, found = text::shortened(found, 30)),
        })
    }

    pub fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth == MAX_NESTING {
            return Err(self.mistake(msg!("ctd-too-deep", limit = MAX_NESTING)));
        }
        self.depth += 1;
        let inner = read(self);
        self.depth -= 1;
        inner
    }

    pub fn bracketed<T>(&mut self, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        self.require("(")?;
        let inner = read(self)?;
        self.require(")")?;
        Ok(inner)
    }

    /// One or more, with commas between.
    pub fn list<T>(&mut self, read: fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = vec![read(self)?];
        while self.takes(",") {
            items.push(read(self)?);
        }
        Ok(items)
    }

    fn after_comma<T>(&mut self, read: fn(&mut Self) -> Parsed<T>) -> Parsed<Option<T>> {
        self.takes(",").then(|| read(self)).transpose()
    }

    pub fn variable(&mut self) -> Parsed<usize> {
        let name = self.peek();
        if !name.starts_with(|c: char| c.is_ascii_lowercase()) {
            return Err(self.expected("variable"));
        }
        self.advance();
        Ok(*self.numbers.entry(name).or_insert_with(|| {
            self.names.push(name.into());
            self.names.len() - 1
        }))
    }

    fn block(&mut self) -> Parsed<Vec<Command>> {
        let mut commands = Vec::new();
        while !["", "END", "ELSE"].contains(&self.peek()) {
            let line = self.line();
            commands.push(match self.peek() {
                "IF" => Command { line, action: self.nested(Self::branches)? },
                "REP" | "REPI" | "WHILE" | "WHILEI" => {
                    Command { line, action: self.nested(Self::repetition)? }
                }
                _ => self.simple_command()?,
            });
        }
        Ok(commands)
    }

    fn branches(&mut self) -> Parsed<Action> {
        self.advance();
        let condition = self.bracketed(Self::expression)?;
        let then = self.block()?;
        let otherwise = if self.takes("ELSE") { self.block()? } else { Vec::new() };
        self.require("END")?;
        Ok(Action::If { condition, then, otherwise })
    }

    fn repetition(&mut self) -> Parsed<Action> {
        let word = self.peek();
        self.advance();
        self.require("(")?;
        let counter = word.ends_with('I').then(|| self.place()).transpose()?;
        if counter.is_some() {
            self.require(",")?;
        }
        let turns = if word.starts_with("REP") { Turns::Count } else { Turns::While };
        let turns = turns(self.expression()?);
        let separator = self.after_comma(Self::simple_command)?;
        self.require(")")?;
        let body = self.block()?;
        self.require("END")?;
        Ok(Action::Loop(Box::new(Loop { counter, turns, separator, body })))
    }

    fn simple_command(&mut self) -> Parsed<Command> {
        let (line, word) = (self.line(), self.peek());
        let literal = |text: &[u8]| Action::Literal(Expression::Constant(Value::Text(text.into())));
        let start = self.next;
        self.advance();
        let action = match word {
            "SPACE" => literal(b" "),
            "NEWLINE" => literal(b"\n"),
            "EOF" => Action::End,
            "STRING" => Action::Literal(self.bracketed(Self::expression)?),
            "ASSERT" => Action::Assert(self.bracketed(Self::expression)?),
            "UNSET" => Action::Unset(self.bracketed(|parser| parser.list(Self::variable))?),
            "SET" => Action::Set(self.bracketed(|parser| {
                parser.list(|parser| {
                    let place = parser.place()?;
                    parser.require("=")?;
                    Ok((place, parser.expression()?))
                })
            })?),
            "INT" | "FLOAT" | "FLOATP" | "REGEX" => {
                Action::Read(Box::new(self.bracketed(|parser| parser.field(word, start))?))
            }
            _ => {
                self.next = start;
                return Err(self.expected("command"));
            }
        };
        Ok(Command { line, action })
    }

    fn field(&mut self, word: &str, id: usize) -> Parsed<Field> {
        let mut kind = match word {
            "INT" => FieldKind::Integer { range: self.range()? },
            "REGEX" => match self.expression()? {
                Expression::Constant(Value::Text(text)) => FieldKind::Regex(Arc::new(
                    Pattern::parse(&text).map_err(|cause| self.mistake(cause))?,
                )),
                other => FieldKind::VariableRegex(other),
            },
            _ => {
                let range = self.range()?;
                let decimals = || self.require(",").and_then(|()| self.range());
                let decimals = (word == "FLOATP").then(decimals).transpose()?;
                FieldKind::Float { range, decimals, notation: Notation::Any }
            }
        };
        let target = self.after_comma(Self::place)?;
        if let FieldKind::Float { notation, .. } = &mut kind
            && self.takes(",")
        {
            *notation = match self.peek() {
                "FIXED" => Notation::Fixed,
                "SCIENTIFIC" => Notation::Scientific,
                _ => return Err(self.expected("FIXED")),
            };
            self.advance();
        }
        Ok(Field { id, kind, target })
    }

    fn range(&mut self) -> Parsed<[Expression; 2]> {
        let least = self.expression()?;
        self.require(",")?;
        Ok([least, self.expression()?])
    }
}
