//! Works out expressions, and stores values in variables.

use std::sync::Arc;

use super::machine::{Input, Machine};
use super::stop::{Step, broken, invalid};
use super::syntax::{Expression, Place};
use super::value::{Operator, Value};
use super::variables::{self, Item, Key};
use crate::model::msg;

/// A running total would otherwise remember every value that went into it.
const MAX_ORIGINS: usize = 8;

impl<I: Input> Machine<'_, I> {
    pub fn evaluate(&mut self, expression: &Expression) -> Step<Value> {
        self.budget.spend(1)?;
        let truth = match expression {
            Expression::Constant(value) => return Ok(value.clone()),
            Expression::Variable(place) => return self.load(place),
            Expression::Chain(first, rest) => return self.chain(first, rest),
            Expression::Length(text) => return Ok(Value::Small(self.text(text)?.len() as i64)),
            Expression::Not(inner) => !self.holds(inner)?,
            Expression::IsAtEnd => self.input.is_at_end(),
            Expression::IsNextIn(bytes) => {
                let bytes = self.text(bytes)?;
                self.budget.spend(bytes.len() as u64 / 64)?;
                self.input.is_next_in(&bytes)
            }
            Expression::Unique(numbers) => {
                let columns: Vec<_> =
                    numbers.iter().map(|&number| &self.variables[number]).collect();
                variables::are_unique(&columns, &mut self.budget)?
            }
            Expression::InArray(value, variable) => {
                let value = self.storable(value)?;
                self.variables[*variable].holds(&value, &mut self.budget)?
            }
        };
        Ok(Value::Truth(truth))
    }

    fn chain(&mut self, first: &Expression, rest: &[(Operator, Expression)]) -> Step<Value> {
        let mut left = self.evaluate(first)?;
        for (operator, right) in rest {
            match (operator, &left) {
                (Operator::And, Value::Truth(false)) | (Operator::Or, Value::Truth(true)) => {
                    self.budget.spend(1)?;
                }
                _ => left = left.apply(*operator, &self.evaluate(right)?, &mut self.budget)?,
            }
        }
        Ok(left)
    }

    pub fn holds(&mut self, condition: &Expression) -> Step<bool> {
        self.evaluate(condition)?.truth()
    }

    pub fn integer(&mut self, expression: &Expression) -> Step<Value> {
        let value = self.evaluate(expression)?;
        if value.is_integer() { Ok(value) } else { Err(value.is_not("integer")) }
    }

    pub fn number(&mut self, expression: &Expression) -> Step<Value> {
        let value = self.evaluate(expression)?;
        if value.is_number() { Ok(value) } else { Err(value.is_not("number")) }
    }

    pub fn text(&mut self, expression: &Expression) -> Step<Arc<[u8]>> {
        match self.evaluate(expression)? {
            Value::Text(text) => Ok(text),
            other => Err(other.is_not("string")),
        }
    }

    pub fn storable(&mut self, expression: &Expression) -> Step<Value> {
        match self.evaluate(expression)? {
            truth @ Value::Truth(_) => Err(truth.is_not("number")),
            value => Ok(value),
        }
    }

    pub fn store(&mut self, place: &Place, value: Value, origins: &[usize]) -> Step<()> {
        let key = self.key(place)?;
        let item = Item { value, origins: origins.into() };
        self.variables[place.variable].set(key, item, &mut self.budget)
    }

    fn load(&mut self, place: &Place) -> Step<Value> {
        let key = self.key(place)?;
        let Some(item) = self.variables[place.variable].get(&key) else {
            let name = format!("{}{}", self.names[place.variable], key.written());
            // Which items an array has depends on the input.
            let stop = if key == Key::Plain { broken } else { invalid };
            return Err(stop(msg!("ctd-no-value", name)));
        };
        for origin in &item.origins {
            if self.used.len() < MAX_ORIGINS && !self.used.contains(origin) {
                self.used.push(*origin);
            }
        }
        Ok(item.value.clone())
    }

    fn key(&mut self, place: &Place) -> Step<Key> {
        let used = self.used.len();
        let key = match &place.indices[..] {
            [] => return Ok(Key::Plain),
            [index] => match self.integer(index)? {
                Value::Small(index) => Key::One(index),
                big => Key::Other([big].into()),
            },
            several => {
                Key::Other(several.iter().map(|index| self.integer(index)).collect::<Step<_>>()?)
            }
        };
        self.used.truncate(used);
        self.budget.spend(key.search_steps())?;
        Ok(key)
    }
}
