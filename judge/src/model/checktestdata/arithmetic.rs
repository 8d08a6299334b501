//! Exact arithmetic, which pays for its work before it does it.

use std::sync::Arc;

use super::budget::{Budget, MAX_BITS, MAX_DIGITS};
use super::stop::{Step, broken, invalid};
use super::value::{Operator, Value, product_steps, require_numbers};
use crate::model::msg;

impl Value {
    pub fn calculate(&self, operator: Operator, other: &Self, budget: &mut Budget) -> Step<Self> {
        if let (Self::Small(left), Self::Small(right)) = (self, other)
            && let Some(small) = calculate_small(*left, operator, *right)
        {
            return Ok(Self::Small(small));
        }
        require_numbers(self, other)?;
        if operator == Operator::Power {
            return self.power(other, budget);
        }
        if matches!(operator, Operator::Divide | Operator::Remainder) && *other == Self::Small(0) {
            return Err(invalid(msg!("ctd-division-by-zero")));
        }
        let result: Self = if self.is_integer() && other.is_integer() {
            budget.spend(4 + product_steps(self.bits(), other.bits()))?;
            let (left, right) = (&*self.big(), &*other.big());
            Self::from(match operator {
                Operator::Add => left + right,
                Operator::Subtract => left - right,
                Operator::Multiply => left * right,
                Operator::Divide => left / right,
                _ => left % right,
            })
        } else {
            // Bringing a fraction to lowest terms takes a pass for each of its bits.
            let bits = self.bits() + other.bits();
            budget.spend(8 + bits / 4 + 32 * product_steps(bits, bits))?;
            let (left, right) = (&*self.fraction(), &*other.fraction());
            Self::Float(Arc::new(match operator {
                Operator::Add => left + right,
                Operator::Subtract => left - right,
                Operator::Multiply => left * right,
                Operator::Divide => left / right,
                _ => return Err(if self.is_integer() { other } else { self }.is_not("integer")),
            }))
        };
        require_bits(result.bits()).map(|()| result)
    }

    fn power(&self, exponent: &Self, budget: &mut Budget) -> Step<Self> {
        if !exponent.is_integer() {
            return Err(exponent.is_not("integer"));
        } else if exponent.saturated() < 0 {
            return Err(invalid(msg!("ctd-exponent-negative", exponent)));
        }
        let exponent = u32::try_from(exponent.saturated()).unwrap_or(u32::MAX);
        // The result has at least these bits, and at most twice as many.
        let bits = self.bits().saturating_sub(1).max(1) * u64::from(exponent);
        require_bits(bits)?;
        budget.spend(8 + product_steps(bits, bits))?;
        let result = match self {
            Self::Float(float) => Self::Float(Arc::new(float.pow(exponent as i32))),
            _ => self.big().pow(exponent).into(),
        };
        require_bits(result.bits()).map(|()| result)
    }
}

/// `None` where it overflows or has no result.
fn calculate_small(left: i64, operator: Operator, right: i64) -> Option<i64> {
    match operator {
        Operator::Add => left.checked_add(right),
        Operator::Subtract => left.checked_sub(right),
        Operator::Multiply => left.checked_mul(right),
        Operator::Divide => left.checked_div(right),
        Operator::Remainder => left.checked_rem(right),
        _ => left.checked_pow(right.try_into().ok()?),
    }
}

fn require_bits(bits: u64) -> Step<()> {
    if bits > MAX_BITS {
        Err(broken(msg!("ctd-number-too-long", limit = MAX_DIGITS)))
    } else {
        Ok(())
    }
}
