//! Lowers numbers: all together, column by column, and one by one.

use std::collections::BTreeMap;

use super::Shrinker;
use crate::diagnose::structure::layout::Value;
use crate::diagnose::structure::text::{Size, Spot, Text};
use crate::model::Result;

/// Numbers are lowered one by one only in an input this short.
const FEW_TOKENS: usize = 60;
/// In a longer input than this, only the boldest changes are worth a run.
const MANY_TOKENS: usize = 2000;
const MOST_COLUMNS: usize = 12;

/// One way to change several numbers alike.
#[derive(Clone, Copy)]
enum Change {
    To(i128),
    /// Keeps their order, counting from this.
    Rank(i128),
    DropLowBits(u32),
    KeepLowBits(u32),
    /// For numbers with a decimal point: keeps this many digits after it.
    Round(usize),
}

/// Changing numbers alike keeps what holds between them, such as their order or a XOR of zero.
pub fn lower_together(shrinker: &mut Shrinker) -> Result<()> {
    let mut first_group = 0;
    while shrinker.oracle.can_go_on() {
        let input = shrinker.best.clone();
        let text = &Text::parse(&input);
        let is_long = Size::of(&input).tokens > MANY_TOKENS;
        let groups = groups(&values(shrinker, text));
        let candidates = groups.iter().enumerate().skip(first_group).flat_map(|(group, spots)| {
            let changes = changes(text, spots).into_iter();
            let changes = changes.take(if is_long { 3 } else { usize::MAX });
            changes.map(move |change| (group, changed(text, spots, change)))
        });
        match shrinker.offer(candidates)? {
            Some(group) => first_group = group,
            None => break,
        }
    }
    Ok(())
}

/// Where only a list's length matters, this makes every later run on it several times as quick.
pub fn make_all_one(shrinker: &mut Shrinker) -> Result<()> {
    let input = shrinker.best.clone();
    let text = &Text::parse(&input);
    let all = &groups(&values(shrinker, text))[0];
    shrinker.offer([(0, changed(text, all, Change::To(1)))].into_iter()).map(drop)
}

pub fn lower_each(shrinker: &mut Shrinker) -> Result<()> {
    let mut first = 0;
    while Size::of(&shrinker.best).tokens <= FEW_TOKENS {
        let input = shrinker.best.clone();
        let text = &Text::parse(&input);
        let spots: &Vec<_> = &values(shrinker, text).iter().map(|value| value.spot).collect();
        let numbers = spots.iter().enumerate().skip(first);
        let numbers = numbers.filter_map(|(at, &spot)| Some((at, spot, text.int(spot)?)));
        let candidates = numbers.flat_map(|(at, spot, value)| {
            let mut twins = spots.clone();
            twins.retain(|&other| text.int(other) == Some(value));
            lower_values(value.unsigned_abs()).into_iter().flat_map(move |lower| {
                let change = Change::To(lower as i128 * value.signum());
                [(at, changed(text, &twins, change)), (at, changed(text, &[spot], change))]
            })
        });
        match shrinker.offer(candidates)? {
            Some(at) => first = at,
            None => break,
        }
    }
    Ok(())
}

fn values(shrinker: &Shrinker, text: &Text) -> Vec<Value> {
    shrinker.formats.layout(shrinker.format, text).unwrap_or_default().values
}

/// All the numbers that name no item, and then each column of them.
fn groups(values: &[Value]) -> Vec<Vec<Spot>> {
    let plain = values.iter().filter(|value| !value.is_reference);
    let mut columns: BTreeMap<_, Vec<_>> = BTreeMap::new();
    plain.clone().for_each(|value| columns.entry(value.column).or_default().push(value.spot));
    let all = plain.map(|value| value.spot).collect();
    [all].into_iter().chain(columns.into_values().take(MOST_COLUMNS)).collect()
}

/// The boldest first.
fn changes(text: &Text, spots: &[Spot]) -> Vec<Change> {
    let mut changes = Vec::new();
    let numbers = spots.iter().filter_map(|&spot| text.int(spot));
    if let Some(largest) = numbers.map(i128::unsigned_abs).max() {
        changes.extend([Change::To(1), Change::Rank(1), Change::To(0), Change::Rank(0)]);
        let bits = 128 - largest.leading_zeros();
        let steps = std::iter::successors(Some(bits.saturating_sub(1)), |step| Some(step / 2));
        for step in steps.take_while(|&step| step > 0) {
            changes.extend([Change::KeepLowBits(bits - step), Change::DropLowBits(step)]);
        }
    }
    if spots.iter().any(|&spot| text.token(spot).contains('.')) {
        changes.extend([0, 1, 2].map(Change::Round));
    }
    changes
}

fn changed<'t>(text: &Text<'t>, spots: &[Spot], change: Change) -> Text<'t> {
    let ranked = spots.iter().filter(|_| matches!(change, Change::Rank(_)));
    let mut sorted: Vec<_> = ranked.filter_map(|&spot| text.int(spot)).collect();
    sorted.sort_unstable();
    sorted.dedup();
    let mut changed = text.clone();
    for &spot in spots {
        match (text.int(spot), change) {
            (Some(_), Change::To(value)) => changed.set(spot, value),
            (Some(value), Change::Rank(first)) => {
                changed.set(spot, first + sorted.partition_point(|&less| less < value) as i128);
            }
            // What was not zero stays so, since many bounds begin at 1.
            (Some(value), Change::DropLowBits(bits)) => {
                let lower = value / (1 << bits);
                changed.set(spot, if lower == 0 { value.signum() } else { lower });
            }
            (Some(value), Change::KeepLowBits(bits)) => changed.set(spot, value % (1 << bits)),
            (None, Change::Round(digits)) if text.token(spot).contains('.') => {
                if let Ok(value) = text.token(spot).parse::<f64>() {
                    changed.set(spot, format!("{value:.digits$}"));
                }
            }
            _ => {}
        }
    }
    changed
}

/// Rising: tiny values, the edges of machine types, and then ever smaller steps down.
fn lower_values(value: u128) -> Vec<u128> {
    let round = [0, 1, 2, 3, 1 << 31, 1 << 32, (1 << 53) + 1, 1 << 63, 1 << 64];
    let bits = value.checked_ilog2().unwrap_or(0);
    let digits = value.checked_ilog10().unwrap_or(0);
    let smaller = [
        value >> (bits / 2),
        value / 10,
        value / 2,
        10u128.pow(digits),
        1 << bits,
        value % (1 << bits),
        value - value % 10u128.pow(digits),
    ];
    let steps = (1..=4).filter(|_| value <= 100).map(|step| value.saturating_sub(step));
    let mut values: Vec<_> =
        round.into_iter().chain(smaller).chain(steps).filter(|&lower| lower < value).collect();
    values.sort_unstable();
    values.dedup();
    values
}
