//! A grammar as a tree. Variables are known by their numbers.

use std::sync::Arc;

use super::pattern::Pattern;
use super::value::{Operator, Value};

pub struct Command {
    pub line: usize,
    pub action: Action,
}

pub enum Action {
    /// `STRING`, `SPACE` and `NEWLINE`.
    Literal(Expression),
    End,
    Read(Box<Field>),
    Assert(Expression),
    Set(Vec<(Place, Expression)>),
    Unset(Vec<usize>),
    Loop(Box<Loop>),
    If {
        condition: Expression,
        then: Vec<Command>,
        otherwise: Vec<Command>,
    },
}

/// A command that reads a value.
pub struct Field {
    /// Differs from every other field's.
    pub id: usize,
    pub kind: FieldKind,
    pub target: Option<Place>,
}

pub enum FieldKind {
    Integer {
        range: [Expression; 2],
    },
    Float {
        range: [Expression; 2],
        decimals: Option<[Expression; 2]>,
        notation: Notation,
    },
    Regex(Arc<Pattern>),
    /// One whose text is known only when it runs.
    VariableRegex(Expression),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Notation {
    Any,
    Fixed,
    Scientific,
}

pub struct Loop {
    pub counter: Option<Place>,
    pub turns: Turns,
    pub separator: Option<Command>,
    pub body: Vec<Command>,
}

pub enum Turns {
    Count(Expression),
    While(Expression),
}

/// A variable, or one item of it.
pub struct Place {
    pub variable: usize,
    pub indices: Vec<Expression>,
}

pub enum Expression {
    Constant(Value),
    Variable(Place),
    /// Applied from left to right. A long sum is therefore not a deep tree.
    Chain(Box<Expression>, Vec<(Operator, Expression)>),
    Not(Box<Expression>),
    Length(Box<Expression>),
    IsAtEnd,
    IsNextIn(Box<Expression>),
    Unique(Vec<usize>),
    InArray(Box<Expression>, usize),
}

impl Expression {
    /// Calls `see` for it and for all its parts, but not for indices.
    pub fn visit<'e>(&'e self, see: &mut dyn FnMut(&'e Self)) {
        see(self);
        match self {
            Self::Chain(first, rest) => {
                first.visit(see);
                rest.iter().for_each(|(_, operand)| operand.visit(see));
            }
            Self::Not(inner) | Self::Length(inner) | Self::IsNextIn(inner) => inner.visit(see),
            Self::InArray(inner, _) => inner.visit(see),
            Self::Constant(_) | Self::Variable(_) | Self::IsAtEnd | Self::Unique(_) => {}
        }
    }
}
