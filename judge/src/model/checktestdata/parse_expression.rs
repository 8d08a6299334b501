//! Reads a grammar's expressions and conditions, and works out those that are constant.

use super::budget::MAX_INDICES;
use super::parse::{Parsed, Parser};
use super::syntax::{Expression, Place};
use super::tokens;
use super::value::{Operator, Value};
use crate::model::msg;

/// `!a == b` is `!(a == b)`.
const NOT: u8 = 3;
/// `-10^6` is `-(10^6)`.
const MINUS: u8 = 7;

/// With how tightly it binds.
fn operator(sign: &str) -> Option<(Operator, u8)> {
    Some(match sign {
        "||" => (Operator::Or, 1),
        "&&" => (Operator::And, 2),
        "<" => (Operator::Less, 4),
        "<=" => (Operator::AtMost, 4),
        ">" => (Operator::Greater, 4),
        ">=" => (Operator::AtLeast, 4),
        "==" => (Operator::Equal, 4),
        "!=" => (Operator::Unequal, 4),
        "+" => (Operator::Add, 5),
        "-" => (Operator::Subtract, 5),
        "*" => (Operator::Multiply, 6),
        "/" => (Operator::Divide, 6),
        "%" => (Operator::Remainder, 6),
        "^" => (Operator::Power, 8),
        _ => return None,
    })
}

impl Parser<'_> {
    pub fn expression(&mut self) -> Parsed<Expression> {
        self.binding(0)
    }

    pub fn place(&mut self) -> Parsed<Place> {
        let variable = self.variable()?;
        let mut indices = Vec::new();
        if self.takes("[") {
            indices = self.list(Self::expression)?;
            if indices.len() > MAX_INDICES {
                return Err(self.mistake(msg!("ctd-too-many-indices", limit = MAX_INDICES)));
            }
            self.require("]")?;
        }
        Ok(Place { variable, indices })
    }

    /// As far as its operators bind at least so tightly.
    fn binding(&mut self, least: u8) -> Parsed<Expression> {
        self.nested(|parser| {
            let mut left = parser.operand()?;
            while let Some((operator, own)) =
                operator(parser.peek()).filter(|(_, own)| *own >= least)
            {
                parser.advance();
                let right = parser.binding(own + 1)?;
                left = parser.joined(left, operator, right);
            }
            Ok(left)
        })
    }

    fn joined(&mut self, left: Expression, operator: Operator, right: Expression) -> Expression {
        // One that fails may be in a branch that never runs.
        if let (Expression::Constant(left), Expression::Constant(right)) = (&left, &right)
            && let Ok(value) = left.apply(operator, right, &mut self.budget)
        {
            return Expression::Constant(value);
        }
        match left {
            Expression::Chain(first, mut rest) => {
                rest.push((operator, right));
                Expression::Chain(first, rest)
            }
            left => Expression::Chain(Box::new(left), vec![(operator, right)]),
        }
    }

    fn operand(&mut self) -> Parsed<Expression> {
        let argument = |parser: &mut Self| parser.bracketed(Self::expression).map(Box::new);
        Ok(if self.takes("-") {
            let negated = self.binding(MINUS)?;
            self.joined(Expression::Constant(Value::Small(0)), Operator::Subtract, negated)
        } else if self.takes("!") {
            Expression::Not(Box::new(self.binding(NOT)?))
        } else if self.takes("STRLEN") {
            Expression::Length(argument(self)?)
        } else if self.takes("MATCH") {
            Expression::IsNextIn(argument(self)?)
        } else if self.takes("ISEOF") {
            Expression::IsAtEnd
        } else if self.takes("UNIQUE") {
            Expression::Unique(self.bracketed(|parser| parser.list(Self::variable))?)
        } else if self.takes("INARRAY") {
            self.bracketed(|parser| {
                let value = parser.expression()?;
                parser.require(",")?;
                Ok(Expression::InArray(Box::new(value), parser.variable()?))
            })?
        } else if self.peek() == "(" {
            self.bracketed(Self::expression)?
        } else if self.peek().starts_with(|c: char| c.is_ascii_lowercase()) {
            Expression::Variable(self.place()?)
        } else {
            Expression::Constant(self.constant()?)
        })
    }

    fn constant(&mut self) -> Parsed<Value> {
        let text = self.peek();
        let value = match text.as_bytes() {
            [b'"', ..] => {
                let bytes = tokens::unescaped(text);
                Value::Text(bytes.ok_or_else(|| self.mistake(msg!("ctd-escape-bad")))?.into())
            }
            [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => {
                let is_integer = text.bytes().all(|c| c.is_ascii_digit());
                let read = if is_integer { Value::integer_from } else { Value::float_from };
                read(text, &mut self.budget).map_err(|stop| self.mistake(stop.into_cause()))?
            }
            _ => return Err(self.expected("value")),
        };
        self.advance();
        Ok(value)
    }
}
