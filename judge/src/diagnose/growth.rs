//! Shows how a slow program's time grows, by running it on ever larger inputs.

use std::time::{Duration, Instant};

use super::inputs::{Inputs, capped};
use super::shrink::shape::Text;
use super::shrink::size;
use super::trial::{Trial, TrialRunner};
use crate::engine::run::Executable;
use crate::model::units::format_duration;
use crate::model::{Bound, Call, Message, Result, Verdict, msg};

/// Less than this, above the time to start, is mostly noise.
const MEASURABLE: Duration = Duration::from_millis(4);
const ROWS: usize = 4;
const TINY: usize = 30;

pub enum Slowness {
    Grows(Message),
    /// It does not finish even this tiny input.
    Hangs(Trial),
}

/// `call` made the `slow` input, unless that is a stored test.
pub fn measure(
    runner: &TrialRunner,
    program: &Executable,
    slow: &str,
    call: Option<&Call>,
    deadline: Instant,
) -> Result<Option<Slowness>> {
    let text = Text::parse(slow);
    let seen = runner.validate(slow)?.unwrap_or_default();
    // With one case, the size is that case's own.
    let counts_cases = |name: &str| {
        seen.first().is_some_and(|first| {
            first.name == name
                && seen.len() > 1
                && Some(first.max.into()) == text.int((0, 0))
                && text.cases().is_some()
        })
    };
    let lists = text.lists();
    let longest = lists.iter().filter(|list| list.count.is_some()).max_by_key(|list| list.len);
    let bounds = &runner.programs.problem.bounds;
    let input_of = |size: i64| match (call.filter(|_| !seen.is_empty()), longest) {
        (Some(call), _) => {
            let shrunken = |bound: &Bound| {
                let reach =
                    if counts_cases(&bound.name) { 0 } else { size - bound.min.clamp(0, 1) };
                capped(bound, reach)
            };
            let bounds: Vec<_> = bounds.iter().map(shrunken).collect();
            Inputs::new(runner).generate(call, &bounds, 1)
        }
        (None, Some(list)) if runner.can_validate() => {
            Ok(Some(text.without(list, &|item| item as i64 >= size).render()))
        }
        _ => Ok(None),
    };
    let largest = if call.is_some() && !seen.is_empty() {
        seen.iter().map(|bound| bound.max).max()
    } else {
        longest.map(|list| list.len as i64)
    };

    let limits = runner.short_limits(program, Duration::ZERO);
    let mut points: Vec<(i64, Duration)> = Vec::new();
    let mut stopped_at = None;
    let sizes = (0..18).flat_map(|power| [1, 2, 5].map(|lead| lead * 10i64.pow(power))).skip(1);
    for size_now in sizes.take_while(|size| Some(*size) <= largest && Instant::now() < deadline) {
        let Some(input) = input_of(size_now)? else { continue };
        let Some(trial) = runner.trial_if_valid(program, &input, limits)? else { continue };
        match trial.ruling.verdict {
            Verdict::Tle if points.is_empty() && size(&input).0 <= TINY => {
                let trial = runner.trial(program, &input, runner.limits)?;
                return Ok(trial
                    .filter(|one| one.ruling.verdict == Verdict::Tle)
                    .map(Slowness::Hangs));
            }
            Verdict::Tle => stopped_at = Some(size_now),
            Verdict::Ac | Verdict::Wa => points.push((size_now, trial.cpu)),
            _ => break,
        }
        if stopped_at.is_some() {
            break;
        }
    }
    Ok(describe(&points, stopped_at.map(|size| (size, limits.cpu)), largest.unwrap_or(0))
        .map(Slowness::Grows))
}

fn describe(
    points: &[(i64, Duration)],
    stopped: Option<(i64, Duration)>,
    largest: i64,
) -> Option<Message> {
    let start_up = points.iter().map(|(_, time)| *time).min()?;
    let mut measured: Vec<_> = points.iter().map(|&(size, time)| (size, time - start_up)).collect();
    measured.retain(|(_, time)| *time >= MEASURABLE.max(start_up / 2));
    let exponent = |(size, time): (i64, Duration), (later_size, later_time): (i64, Duration)| {
        later_time.div_duration_f64(time).ln() / (later_size as f64 / size as f64).ln()
    };
    let rate = match (&measured[..], stopped) {
        ([first, .., last], _) => exponent(*first, *last),
        // The time leapt from next to nothing to the limit.
        ([], Some((size, _))) if size <= 100 => f64::INFINITY,
        (_, Some(_)) => f64::NAN,
        _ => return None,
    };
    let rate = match rate {
        0.7..1.35 => "linear",
        1.65..2.4 => "quadratic",
        2.6..3.5 => "cubic",
        4.0.. => "explosive",
        _ => "unclear",
    };
    let row = |size: i64, sign: &str, time: Duration| {
        format!("  {size:>10}  {sign}{}", format_duration(time.max(Duration::from_millis(1))))
    };
    let rows =
        points[points.len().saturating_sub(ROWS)..].iter().map(|&(size, time)| row(size, "", time));
    let table: Vec<_> = rows.chain(stopped.map(|(size, time)| row(size, "> ", time))).collect();
    Some(msg!("time-growth", table = table.join("\n"), rate, largest))
}
