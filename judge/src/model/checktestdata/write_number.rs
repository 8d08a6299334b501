//! Draws a number from a range, and writes it as the grammar wants it.

use fastrand::Rng;
use num_bigint::BigInt;

use super::syntax::Notation;
use super::value::Value;

/// No number that is written has more decimals, nor more digits unless it must.
const MAX_DIGITS: u32 = 30;
/// Bounds that hold more bytes than this take too long to work with.
const MAX_BOUND_SIZE: u64 = 1024;

#[derive(Clone, Copy)]
pub enum Spread {
    /// Within this distance of the allowed value that is nearest to zero.
    Near(u64),
    /// The ends of the range, and numbers of every length, are common.
    Anywhere,
}

/// `None` if the range is empty.
pub fn integer([min, max]: &[Value; 2], spread: Spread, rng: &mut Rng) -> Option<String> {
    let zero = Value::Small(0);
    let centre = (min <= max).then(|| (&zero).clamp(min, max))?;
    (centre.size() <= MAX_BOUND_SIZE)
        .then(|| draw(&min.big(), &max.big(), spread, 1, rng).to_string())
}

/// `None` if the range has no number with the decimals that were drawn.
pub fn float(
    range: &[Value; 2],
    decimals: Option<[i128; 2]>,
    notation: Notation,
    spread: Spread,
    rng: &mut Rng,
) -> Option<String> {
    let [fewest, most] = decimals.unwrap_or([0, 6]).map(|end| end.min(MAX_DIGITS.into()) as u32);
    if fewest > most || range.iter().any(|end| end.size() > MAX_BOUND_SIZE) {
        return None;
    }
    let most = if let Spread::Near(_) = spread { most.min(fewest + 2) } else { most };
    let count = rng.u32(fewest..=most);
    let unit = 10_i128.pow(count);
    let [min, max] = range.each_ref().map(|end| &*end.fraction() * BigInt::from(unit));
    let (min, max) = (min.ceil().to_integer(), max.floor().to_integer());
    let scaled = (min <= max).then(|| draw(&min, &max, spread, unit, rng))?;
    let sign = if scaled < BigInt::ZERO { "-" } else { "" };
    let digits = scaled.magnitude().to_string();
    let count = count as usize;
    let with_point = |digits: &str, at: usize| match digits.split_at(at) {
        (whole, "") => format!("{sign}{whole}"),
        (whole, decimals) => format!("{sign}{whole}.{decimals}"),
    };
    if notation == Notation::Scientific {
        let exponent = digits.len() as i64 - 1 - count as i64;
        let shown = &format!("{digits:0<width$}", width = count + 1)[..=count];
        return Some(format!("{}e{exponent}", with_point(shown, 1)));
    }
    let digits = format!("{digits:0>width$}", width = count + 1);
    Some(with_point(&digits, digits.len() - count))
}

/// `unit` is what stands for 1.
fn draw(min: &BigInt, max: &BigInt, spread: Spread, unit: i128, rng: &mut Rng) -> BigInt {
    let centre = BigInt::ZERO.clamp(min.clone(), max.clone());
    let widest = 10_i128.pow(MAX_DIGITS);
    let room = |distance: BigInt| i128::try_from(distance).unwrap_or(widest).min(widest);
    let (below, above) = (room(&centre - min), room(max - &centre));
    let reach = match spread {
        Spread::Near(reach) => unit.saturating_mul(reach.into()),
        Spread::Anywhere => match rng.u32(0..8) {
            0 => return centre - below,
            1 | 2 => return centre + above,
            3 | 4 => widest,
            _ => 1 << rng.u32(0..=below.max(above).max(1).ilog2()),
        },
    };
    centre + rng.i128(-below.min(reach)..=above.min(reach))
}
