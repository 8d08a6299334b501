//! Runs a grammar's commands, on an input that is either being read or being written.

use std::collections::HashMap;
use std::sync::Arc;

use super::Grammar;
use super::budget::Budget;
use super::pattern::Pattern;
use super::stop::{Step, broken, invalid};
use super::syntax::{Action, Command, Expression, Field, FieldKind, Loop, Notation, Turns};
use super::trace::{ReadLoop, ReadValue, Trace};
use super::value::Value;
use super::variables::Variable;
use crate::model::msg;

/// About what a parsed regular expression takes for each byte of its text.
const PATTERN_SIZE: u64 = 128;

/// What a field allows, with its expressions worked out.
pub enum Allowed {
    Integer([Value; 2]),
    Float { range: [Value; 2], decimals: Option<[i128; 2]>, notation: Notation },
    Text(Arc<Pattern>),
}

pub trait Input: Sized {
    /// In bytes.
    fn position(&self) -> usize;
    fn is_at_end(&mut self) -> bool;
    fn is_next_in(&mut self, bytes: &[u8]) -> bool;
    fn literal(&mut self, bytes: &[u8]) -> Step<()>;
    fn end(&mut self) -> Step<()>;
    fn value(machine: &mut Machine<Self>, field: &Field, allowed: &Allowed) -> Step<Value>;

    fn block(machine: &mut Machine<Self>, commands: &[Command]) -> Step<()> {
        commands.iter().try_for_each(|command| machine.run(command))
    }
}

pub struct Machine<'g, I> {
    pub input: I,
    pub names: &'g [Arc<str>],
    pub variables: Vec<Variable>,
    pub budget: Budget,
    /// Of the command that is running.
    pub line: usize,
    pub trace: Option<Trace>,
    /// The origins of the variables that were looked up since this was cleared.
    pub used: Vec<usize>,
    patterns: HashMap<Arc<[u8]>, Arc<Pattern>>,
}

impl<'g, I: Input> Machine<'g, I> {
    pub fn new(grammar: &'g Grammar, input: I, budget: Budget) -> Self {
        Self {
            input,
            names: &grammar.names,
            variables: vec![Variable::default(); grammar.names.len()],
            budget,
            line: 1,
            trace: None,
            used: Vec::new(),
            patterns: HashMap::new(),
        }
    }

    pub fn block(&mut self, commands: &[Command]) -> Step<()> {
        I::block(self, commands)
    }

    pub fn run(&mut self, command: &Command) -> Step<()> {
        self.line = command.line;
        self.budget.spend(1)?;
        match &command.action {
            Action::Literal(text) => {
                let text = self.text(text)?;
                self.input.literal(&text)
            }
            Action::End => self.input.end(),
            Action::Read(field) => self.field(field),
            Action::Assert(condition) if self.holds(condition)? => Ok(()),
            Action::Assert(_) => Err(invalid(msg!("ctd-assertion"))),
            Action::Set(assignments) => assignments.iter().try_for_each(|(place, expression)| {
                self.used.clear();
                let value = self.storable(expression)?;
                let origins = std::mem::take(&mut self.used);
                self.store(place, value, &origins)
            }),
            Action::Unset(numbers) => {
                numbers.iter().for_each(|&number| self.variables[number].unset(&mut self.budget));
                self.budget.spend(numbers.len() as u64)
            }
            Action::Loop(repeated) => self.repeat(repeated, command.line),
            Action::If { condition, then, otherwise } => {
                let branch = if self.holds(condition)? { then } else { otherwise };
                self.block(branch)
            }
        }
    }

    fn field(&mut self, field: &Field) -> Step<()> {
        let (allowed, max_from) = self.allowed(&field.kind)?;
        let start = self.input.position();
        let value = I::value(self, field, &allowed)?;
        let mut origin = None;
        if let Some(trace) = &mut self.trace {
            self.budget.hold(size_of::<ReadValue>() as u64)?;
            origin = Some(trace.values.len());
            trace.values.push(ReadValue {
                span: start..self.input.position(),
                name: field.target.as_ref().map(|place| self.names[place.variable].clone()),
                command: field.id,
                range: match &allowed {
                    Allowed::Integer([min, max]) => Some((min.saturated(), max.saturated())),
                    _ => None,
                },
                max_from,
            });
        }
        field.target.as_ref().map_or(Ok(()), |place| self.store(place, value, origin.as_slice()))
    }

    /// With the origin of the upper bound.
    fn allowed(&mut self, kind: &FieldKind) -> Step<(Allowed, Option<usize>)> {
        Ok(match kind {
            FieldKind::Integer { range } => {
                let (range, max_from) = self.range(range, Self::integer)?;
                (Allowed::Integer(range), max_from)
            }
            FieldKind::Float { range, decimals, notation } => {
                let decimals = decimals.as_ref().map(|ends| self.range(ends, Self::integer));
                let decimals =
                    decimals.transpose()?.map(|(ends, _)| ends.map(|end| end.saturated()));
                if decimals.is_some_and(|[least, most]| least.min(most) < 0) {
                    return Err(broken(msg!("ctd-decimals-negative")));
                }
                let (range, max_from) = self.range(range, Self::number)?;
                (Allowed::Float { range, decimals, notation: *notation }, max_from)
            }
            FieldKind::Regex(pattern) => (Allowed::Text(Arc::clone(pattern)), None),
            FieldKind::VariableRegex(text) => (Allowed::Text(self.pattern(text)?), None),
        })
    }

    fn range(
        &mut self,
        [min, max]: &[Expression; 2],
        evaluate: fn(&mut Self, &Expression) -> Step<Value>,
    ) -> Step<([Value; 2], Option<usize>)> {
        let min = evaluate(self, min)?;
        self.used.clear();
        let max = evaluate(self, max)?;
        Ok(([min, max], self.used.first().copied()))
    }

    fn pattern(&mut self, text: &Expression) -> Step<Arc<Pattern>> {
        let text = self.text(text)?;
        self.budget.spend(text.len() as u64 / 16)?;
        if !self.patterns.contains_key(&text) {
            self.budget.hold(PATTERN_SIZE * (1 + text.len() as u64))?;
            self.patterns.insert(text.clone(), Arc::new(Pattern::parse(&text).map_err(broken)?));
        }
        Ok(Arc::clone(&self.patterns[&text]))
    }

    fn repeat(&mut self, repeated: &Loop, line: usize) -> Step<()> {
        self.used.clear();
        let count = match &repeated.turns {
            Turns::Count(count) => {
                let count = self.integer(count)?;
                u32::try_from(count.saturated())
                    .map_err(|_| invalid(msg!("ctd-count-bad", count)))?
            }
            Turns::While(_) => 0,
        };
        let mut traced = 0;
        if let Some(trace) = &mut self.trace {
            self.budget.hold(2 * size_of::<ReadLoop>() as u64)?;
            traced = trace.loops.len();
            trace.loops.push(ReadLoop { count_from: self.used.clone(), items: Vec::new() });
        }
        for turn in 0.. {
            self.line = line;
            self.budget.spend(1)?;
            if let Some(counter) = &repeated.counter {
                self.store(counter, Value::Small(turn), &[])?;
            }
            let goes_on = match &repeated.turns {
                Turns::Count(_) => turn < i64::from(count),
                Turns::While(condition) => self.holds(condition)?,
            };
            if !goes_on {
                break;
            }
            if let Some(separator) = repeated.separator.as_ref().filter(|_| turn > 0) {
                self.run(separator)?;
            }
            let start = self.input.position();
            self.block(&repeated.body)?;
            if let Some(trace) = &mut self.trace {
                self.budget.hold(2 * size_of::<usize>() as u64)?;
                trace.loops[traced].items.push(start..self.input.position());
            }
        }
        Ok(())
    }
}
