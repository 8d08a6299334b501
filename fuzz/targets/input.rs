#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| agon_judge::fuzzing::input(text));
