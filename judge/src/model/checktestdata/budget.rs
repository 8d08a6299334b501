//! The limits on a grammar. docs/problem-format.md states them.

use agon_sandbox::ByteSize;

use super::stop::{Step, broken};
use crate::model::msg;

/// Of blocks and brackets together, and of a regular expression's groups.
pub const MAX_NESTING: usize = 100;
pub const MAX_INDICES: usize = 16;
pub const MAX_DIGITS: u64 = 300_000;
/// Enough for any number of [`MAX_DIGITS`].
pub const MAX_BITS: u64 = MAX_DIGITS * 10 / 3;
const MAX_MEMORY: ByteSize = ByteSize::mib(512);
const STEPS_FOR_ANY_INPUT: u64 = 20_000_000;
const STEPS_PER_BYTE: u64 = 100;
const MAX_STEPS: u64 = 2_000_000_000;
const STEPS_TO_WRITE: u64 = 300_000;

/// A step is about the work of one command or one operator on small numbers.
pub struct Budget {
    steps: u64,
    allowed_steps: u64,
    /// In bytes, as estimated by what holds them.
    pub memory: u64,
}

impl Budget {
    pub fn to_read(bytes: usize) -> Self {
        let allowed_steps = (STEPS_FOR_ANY_INPUT + STEPS_PER_BYTE * bytes as u64).min(MAX_STEPS);
        Self { steps: 0, allowed_steps, memory: 0 }
    }

    pub fn to_write() -> Self {
        Self { steps: 0, allowed_steps: STEPS_TO_WRITE, memory: 0 }
    }

    pub fn spend(&mut self, steps: u64) -> Step<()> {
        self.steps = self.steps.saturating_add(steps);
        if self.steps > self.allowed_steps {
            return Err(broken(msg!("ctd-too-many-steps", limit = self.allowed_steps)));
        }
        Ok(())
    }

    pub fn hold(&mut self, bytes: u64) -> Step<()> {
        self.require_room(bytes)?;
        self.memory += bytes;
        Ok(())
    }

    /// For what is held only briefly.
    pub fn require_room(&self, bytes: u64) -> Step<()> {
        if self.memory + bytes > MAX_MEMORY.0 {
            return Err(broken(msg!("ctd-too-much-memory", limit = MAX_MEMORY)));
        }
        Ok(())
    }

    pub fn release(&mut self, bytes: u64) {
        self.memory = self.memory.saturating_sub(bytes);
    }
}
