#![no_main]

libfuzzer_sys::fuzz_target!(|source: &str| agon_judge::fuzzing::java(source));
