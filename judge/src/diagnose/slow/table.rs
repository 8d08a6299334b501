//! A table of times by the value of one variable, and what may be concluded from it.

use std::time::Duration;

use crate::model::units::format_duration;
use crate::model::{Locale, Message, msg};

/// Less than this is mostly noise.
const MEASURABLE: Duration = Duration::from_millis(4);
const ROWS: usize = 4;

pub struct Table {
    /// `None` where the problem does not name it.
    pub name: Option<String>,
    /// Its value in the test that failed.
    pub in_test: i64,
    /// The runs that ended, by rising value.
    pub rows: Vec<(i64, Duration)>,
    /// The value at which a run was stopped, and after how long.
    pub stopped: Option<(i64, Duration)>,
}

/// How the time grew between two of a table's rows.
pub struct Trend {
    from: (i64, Duration),
    to: (i64, Duration),
    /// Whether the second run was stopped, so that the time grew by more.
    is_least: bool,
    pub exponent: f64,
    rate: &'static str,
}

/// Whether a time is mostly owed to the variable, beside the `least` that any run took.
pub fn stands_out(time: Duration, least: Duration) -> bool {
    time >= MEASURABLE.max(least * 3)
}

impl Table {
    /// `None` if the table is flat, or does not show why a test should need `limit`.
    pub fn trend(&self, limit: Duration) -> Option<Trend> {
        let least = self.rows.iter().map(|(_, time)| *time).min()?;
        let rows = self.shown();
        let last = *rows.last()?;
        let clear: Vec<_> = rows.iter().copied().filter(|row| stands_out(row.1, least)).collect();
        let leap = self.stopped.map(|stopped| Trend::between(last, stopped, true));
        let steady =
            clear.first().filter(|first| first.0 * 2 <= last.0 && first.1 * 3 <= last.1 * 2);
        let mut trend = match (steady.map(|first| Trend::between(*first, last, false)), leap) {
            (Some(steady), Some(leap)) if leap.exponent > steady.exponent + 0.5 => leap,
            (Some(steady), _) => steady,
            (None, Some(leap)) if stands_out(leap.to.1, least) && leap.to.1 >= last.1 * 2 => leap,
            _ => return None,
        };
        let (value, time) = trend.to;
        let in_test =
            time.as_secs_f64() * (self.in_test as f64 / value as f64).powf(trend.exponent);
        if trend.exponent < 0.7 || (!trend.is_least && in_test < limit.as_secs_f64() / 3.0) {
            return None;
        }
        let strays = |pair: &[_]| (exponent(pair[0], pair[1]) - trend.exponent).abs() > 0.8;
        trend.rate = match trend.exponent {
            // A time can also leap where a program changes its method, or meets its first hard case.
            4.0.. if value <= 100 => "explosive",
            _ if trend.is_least || clear.windows(2).any(strays) => "unclear",
            ..1.3 => "linear",
            1.65..2.4 => "quadratic",
            2.6..3.5 => "cubic",
            _ => "unclear",
        };
        Some(trend)
    }

    fn shown(&self) -> &[(i64, Duration)] {
        &self.rows[self.rows.len().saturating_sub(ROWS)..]
    }

    /// Every figure in its sentence is one of the table's, or the ratio of two.
    pub fn message(&self, trend: &Trend, locale: Locale) -> Message {
        let row = |sign: &str, (value, time): (i64, Duration)| {
            format!("  {value:>10}  {sign}{}", format_duration(as_shown(time)))
        };
        let rows = self.shown().iter().map(|one| row("", *one));
        let table: Vec<_> = rows.chain(self.stopped.map(|one| row("> ", one))).collect();
        let ratio = |ratio: f64| match ratio {
            ..10.0 => ((ratio * 10.0).floor() / 10.0).to_string(),
            _ => ratio.floor().to_string(),
        };
        let Trend { from, to, is_least, rate, .. } = *trend;
        msg!(
            "time-growth",
            name = self.name.clone().unwrap_or_else(|| msg!("unnamed-size").text(locale)),
            table = table.join("\n"),
            from = from.0,
            to = to.0,
            larger = ratio(to.0 as f64 / from.0 as f64),
            longer = ratio(as_shown(to.1).div_duration_f64(as_shown(from.1))),
            bound = if is_least { "least" } else { "about" },
            rate,
            largest = self.in_test,
        )
    }
}

impl Trend {
    fn between(from: (i64, Duration), to: (i64, Duration), is_least: bool) -> Self {
        Self { from, to, is_least, exponent: exponent(from, to), rate: "unclear" }
    }

    pub fn is_steep(&self) -> bool {
        self.exponent >= 1.65
    }
}

fn as_shown(time: Duration) -> Duration {
    Duration::from_millis(time.as_millis().max(1) as u64)
}

fn exponent(from: (i64, Duration), to: (i64, Duration)) -> f64 {
    as_shown(to.1).div_duration_f64(as_shown(from.1)).ln() / (to.0 as f64 / from.0 as f64).ln()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// For a test with n = 100,000 and a limit of 1 s.
    fn said(rows: &[(i64, u64)], stopped: Option<i64>) -> Option<String> {
        let table = Table {
            name: Some("n".to_owned()),
            in_test: 100_000,
            rows: rows.iter().map(|&(value, ms)| (value, Duration::from_millis(ms))).collect(),
            stopped: stopped.map(|value| (value, Duration::from_millis(200))),
        };
        let trend = table.trend(Duration::from_secs(1))?;
        Some(table.message(&trend, Locale::En).text(Locale::En))
    }

    #[test]
    fn nothing_is_concluded_from_a_flat_table_or_one_that_stays_far_below_the_limit() {
        assert_eq!(said(&[(2, 1), (1000, 1), (50_000, 2), (100_000, 1)], None), None);
        assert_eq!(said(&[(2, 150), (10, 160), (100, 170)], Some(1000)), None);
        assert_eq!(said(&[], Some(2)), None);
        assert_eq!(said(&[(2, 1), (20_000, 8), (50_000, 20), (100_000, 40)], None), None);
        assert_eq!(said(&[(2, 1), (1000, 90), (2000, 95), (5000, 93)], None), None);
    }

    #[test]
    fn the_sentence_has_the_tables_own_figures() {
        let text = said(&[(2, 1), (2000, 4), (5000, 25), (10_000, 100)], Some(20_000)).unwrap();
        for part in
            ["From 2000 to 10000", "5 times as large", "about 25 times as long", "quadratic"]
        {
            assert!(text.contains(part), "{text}");
        }
    }

    #[test]
    fn a_rate_is_not_named_if_a_row_disagrees() {
        let leaps = said(&[(2, 1), (1000, 5), (2000, 10), (5000, 25)], Some(10_000)).unwrap();
        assert!(leaps.contains("more than 8 times") && !leaps.contains("linear"), "{leaps}");
        let uneven = said(&[(2, 1), (2000, 4), (5000, 95), (10_000, 100)], None).unwrap();
        assert!(!uneven.contains("quadratic"), "{uneven}");
        assert!(said(&[(2, 1), (10, 1), (20, 3)], Some(50)).unwrap().contains("explodes"));
    }
}
