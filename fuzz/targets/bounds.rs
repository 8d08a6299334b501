#![no_main]

libfuzzer_sys::fuzz_target!(|range: &str| agon_judge::fuzzing::bounds(range));
