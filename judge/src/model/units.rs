//! Times, sizes and numbers as people write them.

use std::time::Duration;

use agon_sandbox::ByteSize;

use super::{Error, Result, msg};

/// Reads `1s`, `1.5 s`, `1,5 s` or `500ms`, from 1 ms to an hour.
pub fn parse_duration(text: &str) -> Result<Duration> {
    let milliseconds = quantity(text).and_then(|(number, unit)| match unit.as_str() {
        "ms" | "msec" | "millisecond" | "milliseconds" => Some(number),
        "s" | "sec" | "secs" | "second" | "seconds" => Some(number * 1e3),
        "min" | "minute" | "minutes" => Some(number * 6e4),
        _ => None,
    });
    match milliseconds {
        Some(ms) if (1.0..=3.6e6).contains(&ms) => {
            Ok(Duration::from_micros((ms * 1e3).round() as u64))
        }
        Some(_) => Err(Error::user(msg!("time-out-of-range", text))),
        None => Err(Error::user(msg!("bad-time", text))),
    }
}

/// Reads `256MiB` or `256 MB`, from 1 byte to 64 GiB. As in contests, every prefix counts in 1024s.
pub fn parse_size(text: &str) -> Result<ByteSize> {
    let bytes = quantity(text).and_then(|(number, unit)| {
        let power = match unit.as_str() {
            "b" | "bytes" => 0,
            "k" | "kb" | "kib" | "kilobytes" => 1,
            "m" | "mb" | "mib" | "megabytes" => 2,
            "g" | "gb" | "gib" | "gigabyte" | "gigabytes" => 3,
            _ => return None,
        };
        Some(number * 1024f64.powi(power))
    });
    match bytes {
        Some(bytes) if (1.0..=64.0 * 1024f64.powi(3)).contains(&bytes) => {
            Ok(ByteSize(bytes as u64))
        }
        Some(_) => Err(Error::user(msg!("size-out-of-range", text))),
        None => Err(Error::user(msg!("bad-size", text))),
    }
}

fn quantity(text: &str) -> Option<(f64, String)> {
    let text = text.trim();
    let (number, unit) = text.split_at(text.find(|c| !matches!(c, '0'..='9' | '.' | ','))?);
    let unit = unit.trim().to_lowercase();
    // "1,000" is a thousand in English and one in Greek, and "1.000" the other way round. Only
    // seconds and gigabytes never come in thousands.
    let marks: &[char] = if unit.starts_with(['s', 'g']) { &[','] } else { &[',', '.'] };
    if number.split_once(marks).is_some_and(|(whole, decimals)| whole != "0" && decimals.len() == 3)
    {
        return None;
    }
    Some((number.replace(',', ".").parse().ok()?, unit))
}

/// `1 s`, `1.5 s` or `500 ms`.
pub fn format_duration(duration: Duration) -> String {
    match duration.as_millis() {
        ms @ ..1000 => format!("{ms} ms"),
        ms => format!("{} s", (ms as f64 / 10.0).round() / 100.0),
    }
}

pub fn milliseconds(duration: Duration) -> f64 {
    duration.as_micros() as f64 / 1000.0
}

/// A finite decimal number. Rust's parser alone would also take `inf` and `nan`.
pub fn decimal(token: &[u8]) -> Option<f64> {
    let is_decimal =
        token.iter().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'+' | b'-' | b'e' | b'E'));
    str::from_utf8(token).ok()?.parse().ok().filter(|number: &f64| is_decimal && number.is_finite())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn usual_spellings_load() {
        for text in ["1.5s", "1.500 s", "1,5 s", " 1500 ms", "1.5\u{a0}Seconds"] {
            assert_eq!(parse_duration(text).unwrap(), Duration::from_millis(1500), "{text}");
        }
        for text in ["256MiB", "256 MB", "256m", "0.25 GB", "262144kb"] {
            assert_eq!(parse_size(text).unwrap(), ByteSize::mib(256), "{text}");
        }
    }

    #[test]
    fn doubtful_ones_do_not() {
        for text in
            ["1", "", "s", "0s", "-1s", "1,000 ms", "1.000 ms", "1e400s", "99999 s", "1.2.3s"]
        {
            assert!(parse_duration(text).is_err(), "{text}");
        }
        for text in ["256", "0MB", "1,024 MB", "9999GB", "12 apples"] {
            assert!(parse_size(text).is_err(), "{text}");
        }
    }
}
