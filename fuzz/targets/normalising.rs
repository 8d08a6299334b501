#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| agon_judge::fuzzing::normalising(bytes));
