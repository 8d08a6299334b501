//! A grammar's values, and how they compare.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::fmt;
use std::sync::Arc;

use num_bigint::{BigInt, Sign};
use num_rational::BigRational;

use super::budget::{Budget, MAX_DIGITS};
use super::stop::{Step, Stop, broken, invalid};
use crate::model::msg;

#[derive(Clone, Debug)]
pub enum Value {
    Small(i64),
    /// Never one that would fit in `Small`.
    Big(Arc<BigInt>),
    /// Its denominator is positive, but it need not be in lowest terms.
    Float(Arc<BigRational>),
    Text(Arc<[u8]>),
    Truth(bool),
}

#[derive(Clone, Copy, PartialEq)]
#[rustfmt::skip]
pub enum Operator {
    Or, And,
    Less, AtMost, Greater, AtLeast, Equal, Unequal,
    Add, Subtract, Multiply, Divide, Remainder, Power,
}

impl Value {
    /// From digits, with or without a minus.
    pub fn integer_from(text: &str, budget: &mut Budget) -> Step<Self> {
        if let Ok(small) = text.parse() {
            return Ok(Self::Small(small));
        }
        pay_for_digits(text.len() as u64, budget)?;
        Ok(text.parse::<BigInt>().unwrap_or_default().into())
    }

    /// From a number like `-1.5e3`.
    pub fn float_from(text: &str, budget: &mut Budget) -> Step<Self> {
        let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let (whole, decimals) = digits.split_once('.').unwrap_or((digits, ""));
        let exponent = exponent.parse::<i32>().unwrap_or(i32::MAX);
        let shift = i64::from(exponent) - decimals.len() as i64;
        pay_for_digits(digits.len() as u64 + u64::from(exponent.unsigned_abs()), budget)?;
        let digits = [whole, decimals].concat().parse::<BigInt>().unwrap_or_default();
        let scale = BigInt::from(10).pow(shift.unsigned_abs() as u32);
        let (top, bottom) = if shift < 0 { (digits, scale) } else { (digits * scale, 1.into()) };
        Ok(Self::Float(Arc::new(BigRational::new_raw(top, bottom))))
    }

    pub fn kind(&self) -> &'static str {
        match self {
            Self::Small(_) | Self::Big(_) => "integer",
            Self::Float(_) => "float",
            Self::Text(_) => "string",
            Self::Truth(_) => "condition",
        }
    }

    pub fn is_integer(&self) -> bool {
        matches!(self, Self::Small(_) | Self::Big(_))
    }

    pub fn is_number(&self) -> bool {
        !matches!(self, Self::Text(_) | Self::Truth(_))
    }

    pub fn is_not(&self, wanted: &str) -> Box<Stop> {
        broken(msg!("ctd-wrong-type", wanted, found = self.kind()))
    }

    /// Of an integer.
    pub fn saturated(&self) -> i128 {
        match self {
            Self::Small(small) => i128::from(*small),
            Self::Big(big) if big.sign() == Sign::Minus => (&**big).try_into().unwrap_or(i128::MIN),
            Self::Big(big) => (&**big).try_into().unwrap_or(i128::MAX),
            _ => 0,
        }
    }

    /// Of a number.
    pub fn fraction(&self) -> Cow<'_, BigRational> {
        match self {
            Self::Float(float) => Cow::Borrowed(float),
            _ => Cow::Owned(BigRational::from_integer(self.big().into_owned())),
        }
    }

    /// Of an integer.
    pub fn big(&self) -> Cow<'_, BigInt> {
        if let Self::Big(big) = self {
            Cow::Borrowed(big)
        } else {
            Cow::Owned(self.saturated().into())
        }
    }

    pub fn bits(&self) -> u64 {
        match self {
            Self::Small(small) => u64::from(64 - small.unsigned_abs().leading_zeros()),
            Self::Big(big) => big.bits(),
            Self::Float(float) => float.numer().bits().max(float.denom().bits()),
            Self::Text(text) => 8 * text.len() as u64,
            Self::Truth(_) => 1,
        }
    }

    /// The bytes that it holds beside itself.
    pub fn size(&self) -> u64 {
        match self {
            Self::Small(_) | Self::Truth(_) => 0,
            Self::Float(_) => 160 + self.bits() / 4,
            Self::Big(_) | Self::Text(_) => 64 + self.bits() / 8,
        }
    }

    /// The steps that comparing it with one no larger may take, beyond the first.
    pub fn weight(&self) -> u64 {
        match self {
            Self::Small(_) | Self::Truth(_) => 0,
            Self::Float(_) => product_steps(self.bits(), self.bits()),
            Self::Big(_) | Self::Text(_) => self.bits() / 2048,
        }
    }

    pub fn compare(&self, other: &Self, budget: &mut Budget) -> Step<Ordering> {
        match (self, other) {
            (Self::Small(left), Self::Small(right)) => return Ok(left.cmp(right)),
            (Self::Text(_), Self::Text(_)) => budget.spend(self.weight().min(other.weight()))?,
            (Self::Text(_), _) => return Err(other.is_not("string")),
            _ => {
                require_numbers(self, other)?;
                let (left, right) = (self.bits(), other.bits());
                let is_whole = self.is_integer() && other.is_integer();
                budget.spend(if is_whole {
                    left.min(right) / 2048
                } else {
                    product_steps(left, right)
                })?;
            }
        }
        Ok(self.cmp(other))
    }

    pub fn apply(&self, operator: Operator, other: &Self, budget: &mut Budget) -> Step<Self> {
        let holds = match operator {
            Operator::Less => Ordering::is_lt,
            Operator::AtMost => Ordering::is_le,
            Operator::Greater => Ordering::is_gt,
            Operator::AtLeast => Ordering::is_ge,
            Operator::Equal => Ordering::is_eq,
            Operator::Unequal => Ordering::is_ne,
            Operator::And => return Ok(Self::Truth(self.truth()? & other.truth()?)),
            Operator::Or => return Ok(Self::Truth(self.truth()? | other.truth()?)),
            _ => return self.calculate(operator, other, budget),
        };
        Ok(Self::Truth(holds(self.compare(other, budget)?)))
    }

    pub fn truth(&self) -> Step<bool> {
        if let Self::Truth(truth) = self { Ok(*truth) } else { Err(self.is_not("condition")) }
    }
}

pub fn product_steps(left_bits: u64, right_bits: u64) -> u64 {
    (left_bits / 64 + 1) * (right_bits / 64 + 1) / 16
}

fn pay_for_digits(digits: u64, budget: &mut Budget) -> Step<()> {
    if digits > MAX_DIGITS {
        return Err(invalid(msg!("ctd-number-too-long", limit = MAX_DIGITS)));
    }
    budget.spend(4 + product_steps(digits * 10 / 3, digits * 10 / 3))
}

pub fn require_numbers(left: &Value, right: &Value) -> Step<()> {
    let other = [left, right].into_iter().find(|value| !value.is_number());
    other.map_or(Ok(()), |other| Err(other.is_not("number")))
}

impl From<BigInt> for Value {
    fn from(big: BigInt) -> Self {
        i64::try_from(&big).map_or_else(|_| Self::Big(Arc::new(big)), Self::Small)
    }
}

/// Numbers by their value, whatever their kind, and before strings.
impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Small(left), Self::Small(right)) => left.cmp(right),
            (Self::Text(left), Self::Text(right)) => left.cmp(right),
            (Self::Text(_), _) => Ordering::Greater,
            (_, Self::Text(_)) => Ordering::Less,
            (Self::Float(_), _) | (_, Self::Float(_)) => {
                // The crate's own comparison recurses as deep as the continued fraction is long.
                let (left, right) = (self.fraction(), other.fraction());
                (left.numer() * right.denom()).cmp(&(right.numer() * left.denom()))
            }
            _ => self.big().cmp(&other.big()),
        }
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Value {}

/// For a message, so a long number is only hinted at.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => write!(f, "{}", text[..text.len().min(30)].escape_ascii()),
            Self::Truth(truth) => write!(f, "{truth}"),
            _ if self.bits() > 400 => f.write_str("…"),
            Self::Float(float) => {
                let rounded = |part: &BigInt| part.to_string().parse::<f64>().unwrap_or(f64::NAN);
                write!(f, "{}", rounded(float.numer()) / rounded(float.denom()))
            }
            _ => write!(f, "{}", self.big()),
        }
    }
}
