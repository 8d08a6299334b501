//! Reads `[bounds]`, whose ends may be small sums such as `2*10^5`.

use super::Value;
use crate::model::{Bound, Error, Result, msg};

pub fn declare(table: &Value) -> Result<Vec<Bound>> {
    let bound = |entry: &Value| {
        let name = entry.key.clone();
        if name.is_empty() || !name.chars().all(|c| c.is_alphanumeric() || c == '_') {
            return Err(entry.error(msg!("bound-bad-name", name)));
        }
        match entry.parsed(parse_range)? {
            (Some(min), Some(max)) if min <= max => Ok(Bound { name, min, max }),
            _ => Err(entry.error(msg!("bound-needs-ends", name))),
        }
    };
    table.entries()?.iter().map(bound).collect()
}

pub fn narrow(whole: &[Bound], table: &Value) -> Result<Vec<Bound>> {
    let mut bounds = whole.to_vec();
    for entry in table.entries()? {
        let Some(bound) = bounds.iter_mut().find(|bound| bound.name == entry.key) else {
            let error = entry.error(msg!("bound-unknown", name = entry.key));
            return Err(error.suggest(&entry.key, whole.iter().map(|bound| &bound.name)));
        };
        let (min, max) = entry.parsed(parse_range)?;
        let min = min.unwrap_or(bound.min);
        let max = max.unwrap_or(bound.max);
        if min < bound.min || max > bound.max || min > max {
            let Bound { name, min, max } = bound;
            return Err(entry.error(msg!("bound-wider", name, min, max)));
        }
        bound.min = min;
        bound.max = max;
    }
    Ok(bounds)
}

/// `MIN..MAX` with either end left out, or one value for both.
fn parse_range(text: &str) -> Result<(Option<i64>, Option<i64>)> {
    let plain: String = text.chars().filter(|c| !c.is_whitespace() && *c != '_').collect();
    let (min, max) = plain.split_once("..").unwrap_or((&plain, &plain));
    let end = |end: &str| match end {
        "" => Ok(None),
        _ => sum(end).map(Some).ok_or_else(|| Error::user(msg!("bound-bad-number", text = end))),
    };
    Ok((end(min)?, end(max.strip_prefix('=').unwrap_or(max))?))
}

fn sum(text: &str) -> Option<i64> {
    let signed = text.replace('-', "+-");
    let terms = signed.strip_prefix('+').unwrap_or(&signed).split('+');
    let total = terms.map(product).try_fold(0i128, |total, term| total.checked_add(term?))?;
    total.try_into().ok()
}

fn product(term: &str) -> Option<i128> {
    let (sign, term) = term.strip_prefix('-').map_or((1, term), |rest| (-1, rest));
    term.split(['*', '·', '×']).try_fold(sign, |product: i128, factor| {
        let power = |base: i128, exponent: &str| base.checked_pow(exponent.parse().ok()?);
        product.checked_mul(match (factor.split_once('^'), factor.split_once('e')) {
            (Some((base, exponent)), _) => power(base.parse().ok()?, exponent)?,
            (_, Some((digits, exponent))) => {
                power(10, exponent)?.checked_mul(digits.parse().ok()?)?
            }
            _ => factor.parse().ok()?,
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ends_are_small_sums() {
        assert_eq!(parse_range("1 .. 2*10^5").unwrap(), (Some(1), Some(200_000)));
        assert_eq!(
            parse_range("-10^9..=2^31-1").unwrap(),
            (Some(-1_000_000_000), Some(2_147_483_647))
        );
        assert_eq!(parse_range("-2^63..2^63-1").unwrap(), (Some(i64::MIN), Some(i64::MAX)));
        assert_eq!(parse_range("..1e9+7").unwrap(), (None, Some(1_000_000_007)));
        assert_eq!(parse_range("5").unwrap(), (Some(5), Some(5)));
    }

    #[test]
    fn overflow_and_junk_are_errors() {
        for text in ["1..2^63", "1..10^99999", "1..n", "1...5", "1..5-", "1..100.000"] {
            assert!(parse_range(text).is_err(), "{text}");
        }
    }
}
