//! What a grammar's text says about its variables, which helps to write an input that it accepts.

use std::collections::{HashMap, HashSet};

use super::Grammar;
use super::syntax::{Action, Command, Expression, FieldKind, Turns};
use super::value::Operator;

#[derive(Default)]
pub struct Roles<'g> {
    /// The variables on which a loop's count, a string's length or another value's bound depends.
    pub sizes: HashSet<usize>,
    /// The arrays that `UNIQUE` is asked about alone.
    pub distinct: HashSet<usize>,
    /// By a field's id, what an `ASSERT` after it says that its `STRLEN` is.
    pub lengths: HashMap<usize, &'g Expression>,
    /// By variable, those from which `SET` works it out.
    sources: HashMap<usize, Vec<usize>>,
    /// By variable, the id of the last field so far that reads it.
    fields: HashMap<usize, usize>,
}

impl<'g> Roles<'g> {
    pub fn of(grammar: &'g Grammar) -> Self {
        let mut roles = Self::default();
        grammar.commands.iter().for_each(|command| roles.add(command));
        let mut waiting: Vec<_> = roles.sizes.iter().copied().collect();
        while let Some(size) = waiting.pop() {
            let sources = roles.sources.remove(&size).unwrap_or_default();
            waiting.extend(sources.into_iter().filter(|&source| roles.sizes.insert(source)));
        }
        roles
    }

    fn add(&mut self, command: &'g Command) {
        match &command.action {
            Action::Read(field) => {
                if let FieldKind::Integer { range } | FieldKind::Float { range, .. } = &field.kind {
                    self.sizes.extend(range.iter().flat_map(variables));
                }
                self.fields.extend(field.target.iter().map(|place| (place.variable, field.id)));
            }
            Action::Assert(condition) => condition.visit(&mut |part| self.add_asserted(part)),
            Action::Set(assignments) => {
                for (place, value) in assignments {
                    self.sources.entry(place.variable).or_default().extend(variables(value));
                }
            }
            Action::Loop(repeated) => {
                let (Turns::Count(turns) | Turns::While(turns)) = &repeated.turns;
                self.sizes.extend(variables(turns));
                repeated.separator.iter().chain(&repeated.body).for_each(|inner| self.add(inner));
            }
            Action::If { then, otherwise, .. } => {
                then.iter().chain(otherwise).for_each(|inner| self.add(inner));
            }
            Action::Literal(_) | Action::End | Action::Unset(_) => {}
        }
    }

    fn add_asserted(&mut self, part: &'g Expression) {
        match part {
            Expression::Unique(arrays) if arrays.len() == 1 => self.distinct.extend(arrays),
            Expression::Chain(left, rest) => {
                let (operator, right) = &rest[0];
                for (one, other) in [(&**left, right), (right, &**left)] {
                    if let Expression::Length(text) = one
                        && let Expression::Variable(place) = &**text
                    {
                        self.sizes.extend(variables(other));
                        if *operator == Operator::Equal {
                            self.lengths
                                .extend(self.fields.get(&place.variable).map(|&id| (id, other)));
                        }
                    }
                }
            }
            _ => {}
        }
    }
}

fn variables(expression: &Expression) -> Vec<usize> {
    let mut found = Vec::new();
    expression.visit(&mut |part| {
        if let Expression::Variable(place) = part {
            found.push(place.variable);
        }
    });
    found
}
