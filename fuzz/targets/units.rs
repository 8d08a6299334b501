//! Whatever is read lies in the stated range, and can be read again as Agon prints it.

#![no_main]

use agon_judge::{format_duration, parse_duration, parse_size};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(time) = parse_duration(text) {
        assert!((1..=3_600_000).contains(&time.as_millis()));
        assert!(parse_duration(&format_duration(time)).unwrap().abs_diff(time).as_millis() <= 10);
    }
    if let Ok(size) = parse_size(text) {
        assert!((1..=64 << 30).contains(&size.0));
        parse_size(&size.to_string()).unwrap();
    }
});
