//! An input that is being made up, by running a grammar in reverse.

use fastrand::Rng;

use super::machine::{Allowed, Input, Machine};
use super::roles::Roles;
use super::stop::{Step, Stop, invalid};
use super::syntax::{Action, Command, Field};
use super::value::Value;
use super::write_number::{self, Spread};
use crate::model::msg;

const MAX_LENGTH: usize = 2048;
/// How often one block goes back before it leaves that to the block around it.
const RETRIES: usize = 12;
/// How often a value is drawn in the hope of one that its array does not have yet.
const DRAWS: usize = 30;

pub struct Writer<'g> {
    roles: &'g Roles<'g>,
    rng: Rng,
    reach: u32,
    keeps_large_values: bool,
    bytes: Vec<u8>,
    /// What `MATCH` has answered since the last byte was written. For `ISEOF` there are no bytes.
    promises: Vec<(Vec<u8>, bool)>,
}

impl<'g> Writer<'g> {
    pub fn new(roles: &'g Roles<'g>, seed: u64, reach: i64, keeps_large_values: bool) -> Self {
        let reach = reach.clamp(0, u32::MAX.into()) as u32;
        let rng = Rng::with_seed(seed);
        Self { roles, rng, reach, keeps_large_values, bytes: Vec::new(), promises: Vec::new() }
    }

    pub fn into_text(self) -> Option<String> {
        String::from_utf8(self.bytes).ok()
    }

    /// Whether one of these bytes comes next: yes, one time in `odds`.
    fn promise(&mut self, bytes: &[u8], odds: u64) -> bool {
        if let Some((_, answer)) = self.promises.iter().find(|(asked, _)| asked == bytes) {
            return *answer;
        }
        let answer = self.rng.u64(0..odds) == 0;
        self.promises.push((bytes.to_vec(), answer));
        answer
    }

    /// For the end of a list, so that lists are about as long as sizes are.
    fn odds_of_ending(&self) -> u64 {
        2 + u64::from(self.reach) / 2
    }
}

fn draw(machine: &mut Machine<Writer>, field: &Field, allowed: &Allowed) -> Step<(Value, Vec<u8>)> {
    let Writer { roles, reach, keeps_large_values, .. } = machine.input;
    let is_size = field.target.as_ref().is_some_and(|place| roles.sizes.contains(&place.variable));
    let spread = match (is_size, keeps_large_values) {
        (true, _) => Spread::Near(reach.into()),
        (false, false) => Spread::Near(2 * u64::from(reach) + 1),
        (false, true) => Spread::Anywhere,
    };
    // It may use what has not been read yet.
    let length = roles.lengths.get(&field.id).and_then(|length| machine.integer(length).ok());
    let Machine { input: Writer { rng, .. }, budget, .. } = machine;
    let no_value = || invalid(msg!("ctd-assertion"));
    let (value, text) = match allowed {
        Allowed::Integer(range) => {
            let text = write_number::integer(range, spread, rng).ok_or_else(no_value)?;
            (Value::integer_from(&text, budget)?, text)
        }
        Allowed::Float { range, decimals, notation } => {
            let text = write_number::float(range, *decimals, *notation, spread, rng);
            let text = text.ok_or_else(no_value)?;
            (Value::float_from(&text, budget)?, text)
        }
        Allowed::Text(pattern) => {
            let length = length.and_then(|length| length.saturated().try_into().ok());
            let text =
                pattern.random_match(length, reach as usize, keeps_large_values, rng, budget)?;
            return Ok((Value::Text(text[..].into()), text));
        }
    };
    budget.spend(text.len() as u64)?;
    Ok((value, text.into_bytes()))
}

impl Input for Writer<'_> {
    fn position(&self) -> usize {
        self.bytes.len()
    }

    fn is_at_end(&mut self) -> bool {
        !self.bytes.is_empty() && self.promise(b"", self.odds_of_ending())
    }

    fn is_next_in(&mut self, bytes: &[u8]) -> bool {
        let odds = if bytes.contains(&b'\n') { self.odds_of_ending() } else { 2 };
        !bytes.is_empty() && self.promise(bytes, odds)
    }

    fn literal(&mut self, bytes: &[u8]) -> Step<()> {
        let Some(next) = bytes.first() else { return Ok(()) };
        let is_kept = self.promises.drain(..).all(|(asked, answer)| asked.contains(next) == answer);
        if !is_kept || self.bytes.len() + bytes.len() > MAX_LENGTH {
            return Err(invalid(msg!("ctd-assertion")));
        }
        self.bytes.extend(bytes);
        Ok(())
    }

    fn end(&mut self) -> Step<()> {
        Ok(())
    }

    fn value(machine: &mut Machine<Self>, field: &Field, allowed: &Allowed) -> Step<Value> {
        let mut drawn = draw(machine, field, allowed)?;
        if let Some(place) = &field.target
            && machine.input.roles.distinct.contains(&place.variable)
        {
            for _ in 0..DRAWS {
                if !machine.variables[place.variable].holds(&drawn.0, &mut machine.budget)? {
                    break;
                }
                drawn = draw(machine, field, allowed)?;
            }
        }
        machine.input.literal(&drawn.1).map(|()| drawn.0)
    }

    /// After a failure it goes back to an earlier command that drew something, further each time.
    fn block(machine: &mut Machine<Self>, commands: &[Command]) -> Step<()> {
        let mut earlier = Vec::new();
        let (mut next, mut retries) = (0, 0);
        while let Some(command) = commands.get(next) {
            if matches!(command.action, Action::Read(_) | Action::Loop(_) | Action::If { .. }) {
                let Machine { input, variables, budget, .. } = machine;
                let promised: usize = input.promises.iter().map(|(bytes, _)| 1 + bytes.len()).sum();
                budget.spend(budget.memory / 1024 + (variables.len() + promised) as u64)?;
                let state = (variables.clone(), budget.memory, input.promises.clone());
                earlier.push((next, input.bytes.len(), state));
            }
            let Err(stop) = machine.run(command) else {
                next += 1;
                continue;
            };
            retries += 1;
            earlier.truncate(earlier.len().saturating_sub(retries / 3).max(1));
            let may_retry = retries <= RETRIES && matches!(*stop, Stop::Invalid(_));
            let (position, length, state) = earlier.pop().filter(|_| may_retry).ok_or(stop)?;
            (machine.variables, machine.budget.memory, machine.input.promises) = state;
            machine.input.bytes.truncate(length);
            next = position;
        }
        Ok(())
    }
}
